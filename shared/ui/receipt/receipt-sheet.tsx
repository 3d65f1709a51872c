import { useTranslation } from 'react-i18next';
import type { Receipt } from '#shared/contracts/records/payment.ts';
import { placeOfSupplyLabel } from '#shared/profile/place-of-supply-label.ts';
import { formatDate, formatRupees } from '#shared/domain/format.ts';
import { GST_STATE_CODES } from '#shared/domain/gst.ts';
import { GivenFacts } from '../given-facts.tsx';
import { currentLanguage } from '../texts.ts';
import { usePlanText } from '../use-plan-text.ts';
import styles from './receipt.module.css';

const NAMESPACES = ['receipt', 'payment-terms', 'choices'] as const;

/** A column of figures lines up only if each shows its paise. */
const withPaise = (rupees: number) =>
  formatRupees(rupees) + (Number.isInteger(rupees) ? '.00' : '');

export function ReceiptSheet({ receipt }: { receipt: Receipt }) {
  const { t } = useTranslation(NAMESPACES);
  const { seller, gst, cancelledOn } = receipt;
  return (
    <article className={styles.sheet}>
      <div className={styles.seller}>
        <strong>{seller.name}</strong>
        {seller.address && <p>{seller.address}</p>}
        {gst && (
          <p>
            {t('gstin')}: {gst.gstin}
          </p>
        )}
      </div>
      <p className={styles.kind}>{t(`payment-terms:kind.${receipt.kind}`)}</p>
      {cancelledOn && (
        <p className={styles.cancelled}>
          {t('cancelled', { date: formatDate(cancelledOn, currentLanguage()) })}
        </p>
      )}
      <Facts receipt={receipt} />
      <Amounts receipt={receipt} />
      <div className={styles.foot}>
        <p>{gst ? t('noReverseCharge') : t('noGst')}</p>
        {gst && <p className={styles.signature}>{t('signature')}</p>}
      </div>
    </article>
  );
}

function Facts({ receipt }: { receipt: Receipt }) {
  const { t } = useTranslation(NAMESPACES);
  const { buyer, gst, undoes } = receipt;
  const date = (day: string) => formatDate(day, currentLanguage());
  const facts = [
    [t('number'), receipt.number],
    [t('payment-terms:heading.date'), date(receipt.issuedOn)],
    [t('member'), buyer.name ? `${buyer.name} (${buyer.profileNumber})` : buyer.profileNumber],
    [t('state'), gst && (buyer.state ? placeOfSupplyLabel(t, buyer.state) : t('notGiven'))],
    [
      t('payment-terms:heading.placeOfSupply'),
      gst && `${placeOfSupplyLabel(t, gst.placeOfSupply)} (${GST_STATE_CODES[gst.placeOfSupply]})`,
    ],
    [t('undoes'), undoes && `${undoes.number}, ${date(undoes.issuedOn)}`],
    [t('reason'), undoes && t(`payment-terms:reason.${undoes.reason}`)],
    [t('payment-terms:heading.method'), t(`payment-terms:method.${receipt.method}`)],
    [t('paidOn'), receipt.paidOn !== receipt.issuedOn && date(receipt.paidOn)],
    [t('payment-terms:heading.orderId'), receipt.orderId],
    [t('payment-terms:heading.reference'), receipt.reference],
  ] as const;
  return <GivenFacts className={styles.facts} facts={facts} />;
}

function Amounts({ receipt: { gst, total, undoes, plan } }: { receipt: Receipt }) {
  const { t } = useTranslation(NAMESPACES);
  const { nameOf, lengthOf } = usePlanText();
  return (
    <table className={styles.amounts}>
      <thead>
        <tr>
          <th scope="col">{t('description')}</th>
          <th scope="col">{t('payment-terms:heading.amount')}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">
            {plan ? t('planService', { name: nameOf(plan), length: lengthOf(plan) }) : t('service')}
            {gst && (
              <small>
                {t('sac', { code: gst.sac })} · {t('payment-terms:heading.taxableValue')}
              </small>
            )}
          </th>
          <td>{withPaise(gst?.taxableValue ?? total)}</td>
        </tr>
        {gst?.taxes.map(({ name, rate, amount }) => (
          <tr key={name}>
            <th scope="row">
              {name} {rate}%
            </th>
            <td>{withPaise(amount)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{undoes ? t('refunded') : t('received')}</th>
          <td>{withPaise(total)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
