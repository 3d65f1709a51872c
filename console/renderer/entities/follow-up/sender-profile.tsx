import { useTranslation } from 'react-i18next';
import { Details } from '#console/renderer/entities/case/details.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './follow-up.module.css';

/** For reading to the family on the phone. */
export function SenderProfile({ userId }: { userId: string }) {
  const { t } = useTranslation('console-today');
  const { data, error, mutate } = usePost('/admin/user/get', { userId });
  return (
    <details className={styles.sender}>
      <summary>{t('call.sender')}</summary>
      {data ? <Details member={data.member} /> : <LoadingOrError error={error} onRetry={mutate} />}
    </details>
  );
}
