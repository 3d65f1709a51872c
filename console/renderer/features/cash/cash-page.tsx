import { useTranslation } from 'react-i18next';
import { billingCalls } from '#shared/contracts/calls/billing/payments.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Printable, PrintButton } from '#shared/ui/receipt/printable-receipt.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { DateFilter } from '#console/renderer/common/date-filter.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { CashSheet, OfficeTotals } from './cash-sheet.tsx';
import styles from './cash.module.css';

export function CashPage() {
  const { t } = useTranslation(['console-cash', 'payment-terms', 'receipt', 'console-tables']);
  const { values, change } = useAddress(billingCalls['/admin/payments/cashSummary'].input);
  const { data, error, mutate } = useGet('/admin/payments/cashSummary', values);

  return (
    <Page title={t('title')} actions={data && <PrintButton />}>
      <div className={styles.day}>
        <DateFilter
          label={t('day')}
          value={values.day ?? data?.day ?? ''}
          onChange={(day) => change({ day: day || null })}
        />
      </div>
      {data ? (
        <Printable>
          {data.clerks.length > 1 && <OfficeTotals {...data} />}
          {data.clerks.map((clerk) => (
            <CashSheet key={clerk.id} day={data.day} clerk={clerk} />
          ))}
        </Printable>
      ) : (
        <LoadingOrError error={error} onRetry={mutate} />
      )}
    </Page>
  );
}
