import { ArrowRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Key } from '#console/renderer/entities/case/key.tsx';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import type { WaitingChange } from '#shared/contracts/records/member.ts';
import type { ReviewedField } from '#shared/profile/reviewed.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { useChangeTexts } from '#shared/ui/profile/use-change-texts.ts';
import styles from './photos.module.css';

const LAST_KEY = 9;

interface NewValuesProps {
  changes: WaitingChange[];
  /** Their keys carry on from those of the photos. */
  firstNumber: number;
  marked: string[];
  onToggle: (field: ReviewedField) => void;
}

export function NewValues({ changes, firstNumber, marked, onToggle }: NewValuesProps) {
  const { t } = useTranslation(['console-review', 'console-case']);
  const rows = useChangeTexts(changes).map((row, index) => ({
    ...row,
    number: firstNumber + index,
  }));
  useHotkeys(Object.fromEntries(rows.map(({ field, number }) => [number, () => onToggle(field)])));
  return (
    <section className={styles.values}>
      <h2>{t('values.title')}</h2>
      <p>{t('values.question')}</p>
      <div>
        {rows.map(({ field, label, approved, wanted, number }) => (
          <div key={field} className={styles.photo} data-marked={marked.includes(field)}>
            <h3>{label}</h3>
            <p className={styles.oldAndNew}>
              <del>{approved ?? t('console-case:changes.nothing')}</del> <ArrowRight />{' '}
              <ins>{wanted}</ins>
            </p>
            <Checkbox
              label={
                <>
                  {t('values.mark')} {number <= LAST_KEY && <Key>{number}</Key>}
                </>
              }
              aria-label={`${t('values.mark')}: ${label}`}
              checked={marked.includes(field)}
              onChange={() => onToggle(field)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
