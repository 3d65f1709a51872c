import { useTranslation } from 'react-i18next';
import type { Filters } from '#shared/ui/filters/filters.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import styles from './filter-dialog.module.css';
import { refusalsIn } from './refusals.ts';
import { useCount, type CountPath } from './use-count.ts';

/** `filters` is missing while some typed text cannot be read. */
export function FoundCount({ path, filters }: { path: CountPath; filters: Filters | undefined }) {
  const { t } = useTranslation('filters');
  const { nameOf } = useFilterLabels();
  const counted = useCount(path, filters);

  function text() {
    if (!filters) return null;
    // A screen reader hears only the answers.
    if (!counted) return <span aria-hidden>{t('count.waiting')}</span>;
    const { count, failure } = counted;
    if (count === 0) return t('count.none');
    if (count) return t('count.found', { count, total: count.toLocaleString('en-IN') });
    const [refusal] = refusalsIn(failure, filters);
    return <span>{refusal ? `${nameOf(refusal.name)}: ${refusal.why}` : t('count.failed')}</span>;
  }

  return (
    <p role="status" className={styles.count}>
      {text()}
    </p>
  );
}
