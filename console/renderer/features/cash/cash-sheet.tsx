import { useTranslation } from 'react-i18next';
import type { StaffPayment } from '#shared/contracts/records/payment.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatDate, formatRupees } from '#shared/domain/format.ts';
import { OFFICE_METHODS } from '#shared/domain/payments.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { formatDay } from '#console/renderer/common/format.ts';
import styles from './cash.module.css';

type Summary = Output<'/admin/payments/cashSummary'>;
type Clerk = Summary['clerks'][number];

const NAMESPACES = ['console-cash', 'payment-terms'] as const;

function Totals({ title, day, clerks }: Summary & { title: string }) {
  const { t } = useTranslation(NAMESPACES);
  const lines = clerks.flatMap(({ methods }) => methods);
  function figure(label: string, own: typeof lines) {
    const sum = (name: 'count' | 'amount') => own.reduce((total, line) => total + line[name], 0);
    return (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{formatRupees(sum('amount'))}</dd>
        <dd>{t('slips', { count: sum('count') })}</dd>
      </div>
    );
  }
  return (
    <>
      <h2>
        {title} · {formatDate(day, currentLanguage())}
      </h2>
      <dl className={styles.totals}>
        {OFFICE_METHODS.map((method) =>
          figure(
            t(`payment-terms:method.${method}`),
            lines.filter((line) => line.method === method),
          ),
        )}
        {figure(t('total'), lines)}
      </dl>
    </>
  );
}

function Slips({ caption, slips }: { caption: string; slips: StaffPayment[] }) {
  const { t } = useTranslation(NAMESPACES);
  if (slips.length === 0) return null;
  return (
    <table className={styles.slips}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {(['number', 'name', 'method', 'date', 'amount'] as const).map((name) => (
            <th key={name} scope="col">
              {t(`payment-terms:heading.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {slips.map(({ orderId, member, method, amount, ...slip }) => (
          <tr key={orderId}>
            <th scope="row">{slip.receiptNumber ?? orderId}</th>
            <td>
              {member.fullName} <small>{member.profileNumber}</small>
            </td>
            <td>
              {t(`payment-terms:method.${method}`)} <small>{slip.transactionId}</small>
            </td>
            <td>{formatDay(slip.completedAt ?? slip.createdAt)}</td>
            <td>
              {slip.state === 'CANCELLED' ? (
                <>
                  <s>{formatRupees(amount)}</s> <small>{t('payment-terms:state.CANCELLED')}</small>
                </>
              ) : (
                formatRupees(amount)
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OfficeTotals(summary: Summary) {
  const { t } = useTranslation(NAMESPACES);
  return (
    <section className={styles.sheet}>
      <Totals {...summary} title={t('everyone')} />
    </section>
  );
}

export function CashSheet({ day, clerk }: { day: string; clerk: Clerk }) {
  const { t } = useTranslation(NAMESPACES);
  return (
    <section className={styles.sheet}>
      <Totals title={clerk.name} day={day} clerks={[clerk]} />
      <Slips caption={t('received')} slips={clerk.slips} />
      <Slips caption={t('enteredLate')} slips={clerk.enteredLate} />
      <Slips caption={t('paidBack')} slips={clerk.paidBack} />
      <p className={styles.signatures}>
        <span>{t('handedOver')}</span>
        <span>{t('checked')}</span>
      </p>
    </section>
  );
}
