import { placeOfSupplyLabel } from '#shared/profile/place-of-supply-label.ts';
import { GST_STATE_CODES } from '#shared/domain/gst.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { TaxName } from '#shared/domain/payments.ts';
import type { Scope } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Staff } from '#api/features/access/models.ts';
import { paiseTaken, rupees } from '#api/features/billing/amounts.ts';
import {
  paidOrRefundedIn,
  paymentsMatching,
  type PaymentFilters,
} from '#api/features/billing/queries.ts';
import { allPlans } from '#api/platform/stored-plans.ts';
import { paymentEntries, type Entry } from './payment-entries.ts';
import { describeExport, openExport } from './progress.ts';
import type { Cell, CellKind } from './sheet.ts';

type Heading = keyof TextNamespaces['payment-terms']['heading'];

function paymentColumns(language: Language, hasPlans: boolean) {
  const t = textsIn(language);
  const column = (name: Heading, kind: CellKind, width: number, read: (entry: Entry) => Cell) => ({
    heading: t(`payment-terms:heading.${name}`),
    kind,
    width,
    read,
  });
  /** Negative in a refund's row, so that the column adds up. */
  const money = (name: Heading, read: (entry: Entry) => number | undefined) =>
    column(name, 'money', 13, (entry) => {
      const amount = entry.payment.state === 'CANCELLED' ? undefined : read(entry);
      return amount && entry.isRefund ? -amount : amount;
    });
  const tax = (name: Heading, ...names: TaxName[]) =>
    money(
      name,
      ({ receipt }) => receipt?.gst?.taxes.find((part) => names.includes(part.name))?.amount,
    );

  const planColumn = column('plan', 'text', 28, ({ payment: { plan } }) =>
    plan ? plan.name[language] : t('payment-terms:standardPlan'),
  );

  return [
    column('date', 'day', 13, ({ day }) => day),
    column('entry', 'text', 18, ({ payment, isRefund }) =>
      isRefund ? t('payment-terms:refund.COMPLETED') : t(`payment-terms:state.${payment.state}`),
    ),
    column('number', 'text', 18, ({ receipt }) => receipt?.number),
    column('issuedOn', 'day', 13, ({ receipt }) => receipt?.issuedOn),
    column('profileNumber', 'text', 12, ({ payment }) => profileNumber(payment.memberId)),
    column('name', 'text', 30, ({ name }) => name),
    column('method', 'text', 12, ({ payment }) => t(`payment-terms:method.${payment.method}`)),
    column('orderId', 'text', 30, ({ payment }) => payment.orderId),
    column('reference', 'text', 28, ({ payment }) => payment.transactionId),
    money('amount', ({ payment }) =>
      payment.completedAt === null ? undefined : rupees(paiseTaken(payment)),
    ),
    money('income', ({ payment }) =>
      payment.state === 'COMPLETED' ? rupees(payment.amountPaise) : undefined,
    ),
    column('placeOfSupply', 'text', 22, ({ receipt }) => {
      const state = receipt?.gst?.placeOfSupply;
      return state && `${GST_STATE_CODES[state]}-${placeOfSupplyLabel(t, state)}`;
    }),
    money('taxableValue', ({ receipt }) => receipt?.gst?.taxableValue),
    tax('CGST', 'CGST'),
    tax('SGST', 'SGST', 'UTGST'),
    tax('IGST', 'IGST'),
    ...(hasPlans ? [planColumn] : []),
  ];
}

export async function startPaymentExport(
  scope: Scope,
  staff: Staff,
  { format, filters }: { format: string; filters: PaymentFilters },
  language: Language,
) {
  const matching = await paymentsMatching(scope, filters);
  // Found once: a period's index is not in id order, so each batch would search it again.
  const listed = paidOrRefundedIn(matching(), filters).toKnexQuery().clearSelect();
  const ids = ((await listed.pluck('id')) as number[]).toSorted((a, b) => a - b);
  return openExport(scope, staff, {
    action: 'paymentsExported',
    detail: { subject: describeExport(format, filters), count: ids.length },
    name: textsIn(language)('payment-terms:sheetName'),
    columns: paymentColumns(language, (await allPlans(scope)).length > 1),
    source: paymentEntries(scope, ids, filters),
  });
}
