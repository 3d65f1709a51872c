import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import type { UpdateMode } from '#shared/domain/import.ts';
import { Card } from '#shared/ui/card.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import styles from './import.module.css';

interface UpdateChoiceProps {
  report: ImportReport;
  mode: UpdateMode | undefined;
  onChange: (mode: UpdateMode | undefined) => void;
}

export function UpdateChoice({
  report: { outdated, overStaff },
  mode,
  onChange,
}: UpdateChoiceProps) {
  const { t } = useTranslation('console-import');
  if (outdated + overStaff === 0) return null;
  return (
    <Card className={styles.card} aria-label={t('update.title')}>
      <h2>{t('update.title')}</h2>
      <p>{t('update.lead')}</p>
      <Checkbox
        label={t('update.yes', { number: formatCount(outdated) })}
        checked={mode !== undefined}
        onChange={({ target }) => onChange(target.checked ? 'yes' : undefined)}
      />
      {overStaff > 0 && mode && (
        <Checkbox
          label={t('update.overStaff', { number: formatCount(overStaff) })}
          checked={mode === 'overStaff'}
          onChange={({ target }) => onChange(target.checked ? 'overStaff' : 'yes')}
        />
      )}
    </Card>
  );
}
