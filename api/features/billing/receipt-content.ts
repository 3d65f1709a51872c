import type { Receipt } from '#shared/contracts/records/payment.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { OUTSIDE_INDIA, taxesWithin, type PlaceOfSupply } from '#shared/domain/gst.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { RefundReason } from '#shared/domain/payments.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import type { Config } from '#api/platform/config/config.ts';
import { fullNameOf } from '../members/details.ts';
import type { MemberFields } from '../members/model.ts';
import { rupees } from './amounts.ts';
import type { NewPayment } from './model.ts';
import { planBought } from './plans/terms.ts';

export type Unnumbered = Omit<Receipt, 'number'>;
export type Buyer = Pick<MemberFields, 'id' | 'details'>;

function gstWithin(
  paise: number,
  gst: NonNullable<Config['gst']>,
  buyerState: PlaceOfSupply | null,
) {
  // With no address on record, a service is supplied where its supplier is.
  const placeOfSupply = buyerState ?? gst.state;
  const taxes = taxesWithin(paise, gst.rate, gst.state, placeOfSupply);
  return {
    gstin: gst.gstin,
    sac: gst.sac,
    placeOfSupply,
    taxableValue: rupees(taxes.reduce((rest, tax) => rest - tax.paise, paise)),
    taxes: taxes.map(({ name, rate, paise: tax }) => ({ name, rate, amount: rupees(tax) })),
  };
}

/** It outlives the member, so it names them and holds no way to reach them. */
export function receiptFor(
  { site, gst }: Pick<Config, 'site' | 'gst'>,
  payment: NewPayment,
  buyer: Buyer | undefined,
  issuedAt: number,
): Unnumbered {
  const home = buyer && buyer.details.addressDetails;
  const livesIn = isAbroad(home) ? OUTSIDE_INDIA : indianStateOf(home);
  const state = payment.buyerState ?? livesIn;
  return {
    kind: gst ? 'invoice' : 'receipt',
    issuedOn: dayInIndia(issuedAt),
    seller: { name: site.legalName, address: site.address },
    buyer: {
      profileNumber: profileNumber(payment.memberId),
      name: (buyer && fullNameOf(buyer.details)) || null,
      state: gst ? state : null,
    },
    orderId: payment.orderId,
    method: payment.method,
    reference: payment.transactionId,
    paidOn: dayInIndia(payment.completedAt ?? issuedAt),
    ...planBought(payment.plan),
    total: rupees(payment.amountPaise),
    gst: gst && gstWithin(payment.amountPaise, gst, state),
    undoes: null,
  };
}

/** The same figures as the original, whatever the settings have become since. */
export function reversalOf(original: Receipt, reason: RefundReason, issuedAt: number): Unnumbered {
  const { number, ...content } = original;
  return {
    ...content,
    kind: original.gst ? 'creditNote' : 'refundVoucher',
    issuedOn: dayInIndia(issuedAt),
    undoes: { number, issuedOn: original.issuedOn, reason },
  };
}
