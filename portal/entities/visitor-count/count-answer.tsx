import { useTranslation } from 'react-i18next';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import styles from './count-form.module.css';
import { useVisitorCount, type Question } from './use-visitor-count.ts';

const grouped = (figure: number) => figure.toLocaleString('en-IN');

/** A group that is too small for a figure is told the whole site's, so that it is no dead end. */
export function CountAnswer({ question }: { question: Question }) {
  const { t } = useTranslation('portal-count');
  const { gender } = question;
  const { data, error, mutate } = useVisitorCount(question);
  const inAll = useVisitorCount({ gender }).data?.atLeast;

  if (!data) return <LoadingOrError error={error} onRetry={mutate} />;
  if (data.atLeast)
    return (
      <p>
        <strong className={styles.figure}>{grouped(data.atLeast)}+</strong> {t(`fit.${gender}`)}
      </p>
    );
  return (
    <>
      <p>{t('small')}</p>
      {inAll && <strong>{t(`inAll.${gender}`, { figure: grouped(inAll) })}</strong>}
    </>
  );
}
