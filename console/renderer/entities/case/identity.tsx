import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { formatDate } from '#shared/domain/format.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { Photo } from './photo.tsx';
import styles from './profile.module.css';

/** What a document also shows, in the order in which documents print it, and every photo. */
export function Identity({
  member,
  onShown,
}: {
  member: MemberRecord;
  onShown?: (url: string) => void;
}) {
  const { t } = useTranslation(['console-case', 'fields']);
  const { labelOf } = useChoices();
  const [enlarged, setEnlarged] = useState<string>();
  const personal = member.userDetails?.personalDetails;
  const [main, ...others] = member.photoDetails?.photos ?? [];
  if (!personal && !main) return null;

  const photo = (url: string, number: number) => (
    <Photo key={url} {...{ url, number, onShown }} onEnlarge={setEnlarged} />
  );

  return (
    <div className={styles.identity}>
      {main && photo(main.url, 1)}
      {personal && (
        <dl className={styles.compared}>
          <dt>{t('fields:fullName')}</dt>
          <dd>{personal.fullName}</dd>
          {personal.dateOfBirth && (
            <>
              <dt>{t('fields:dateOfBirth')}</dt>
              <dd>
                {dayInFigures(personal.dateOfBirth)}{' '}
                <small>
                  {t('born', {
                    date: formatDate(personal.dateOfBirth, currentLanguage()),
                    age: member.age,
                  })}
                </small>
              </dd>
            </>
          )}
          {personal.gender && (
            <>
              <dt>{t('fields:gender')}</dt>
              <dd>{labelOf('gender', personal.gender)}</dd>
            </>
          )}
        </dl>
      )}
      {others.length > 0 && (
        <div className={styles.morePhotos}>
          {others.map(({ url }, index) => photo(url, index + 2))}
        </div>
      )}
      <Dialog
        open={enlarged !== undefined}
        title={memberName(member)}
        onClose={() => setEnlarged(undefined)}
      >
        <img className={styles.enlarged} src={enlarged} alt={t('enlarged')} />
      </Dialog>
    </div>
  );
}
