import { useTranslation } from 'react-i18next';
import { Notice } from '#shared/ui/notice.tsx';
import { useChangeTexts } from '#shared/ui/profile/use-change-texts.ts';
import { useMember } from '#portal/entities/member/use-member.ts';

/** The changes that wait for review, and the last that were turned down. */
export function WaitingChanges() {
  const { t } = useTranslation(['review', 'fields']);
  const { waitingChanges, changeRejection, state } = useMember();
  const rows = useChangeTexts(waitingChanges);
  const inReview = state === 'active' || state === 'pending';
  return (
    <>
      {changeRejection && (
        <Notice tone="warning" title={t('changes.turnedDown')}>
          <p>{changeRejection.fields.map((field) => t(`fields:${field}`)).join(', ')}</p>
          {changeRejection.note && <p>{changeRejection.note}</p>}
        </Notice>
      )}
      {rows.length > 0 && (
        <Notice title={t(inReview ? 'changes.waiting' : 'changes.notSent')}>
          {rows.map(({ field, label, approved, wanted }) => (
            <p key={field}>
              {label}: {wanted}
              {approved && state === 'active' && ` (${t('changes.meanwhile', { approved })})`}
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}
