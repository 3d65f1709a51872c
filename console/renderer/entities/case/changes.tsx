import { useTranslation } from 'react-i18next';
import type { EveryAnswer } from '#shared/contracts/records/details-view.ts';
import type { WaitingChange } from '#shared/contracts/records/member.ts';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { useChangeTexts } from '#shared/ui/profile/use-change-texts.ts';
import { useDetailSections } from '#shared/ui/profile/use-detail-sections.ts';
import styles from './profile.module.css';

interface ChangesProps {
  changes: NonNullable<ReviewCase['changes']>;
  now: EveryAnswer | null;
}

export function Changes({ changes, now }: ChangesProps) {
  const { t } = useTranslation('console-case');
  const before = useDetailSections(changes.before).flatMap(({ rows }) => rows);
  const changed = useDetailSections(now)
    .flatMap(({ rows }) => rows)
    .filter(({ path }) => changes.fields.includes(path));
  const nothing = changed.length === 0 && !changes.photos && !changes.document;

  return (
    <div className={styles.changes}>
      <h2>{nothing ? t('changes.none') : t('changes.title')}</h2>
      {!nothing && (
        <ul>
          {changes.document && <li>{t('changes.document')}</li>}
          {changes.photos && <li>{t('changes.photos')}</li>}
          {changed.map(({ path, label, value }) => (
            <li key={path}>
              {label}: <del>{before.find((row) => row.path === path)?.value}</del> →{' '}
              <ins>{value}</ins>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The details on the page are the approved ones. These are what the member asks for. */
export function WaitingChanges({ changes }: { changes: WaitingChange[] }) {
  const { t } = useTranslation('console-case');
  return (
    <div className={styles.changes}>
      <h2>{t('changes.waiting')}</h2>
      <ul>
        {useChangeTexts(changes).map(({ field, label, approved, wanted }) => (
          <li key={field}>
            {label}: <del>{approved ?? t('changes.nothing')}</del> → <ins>{wanted}</ins>
          </li>
        ))}
      </ul>
    </div>
  );
}
