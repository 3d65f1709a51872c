import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Card } from '#shared/ui/card.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { formatWhen } from '#console/renderer/common/format.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { InvitationStatus } from './invitation-status.tsx';
import { InviteButtons } from './invite-buttons.tsx';
import styles from './invite.module.css';

/** For a member who came from a spreadsheet: their invitation. */
export function ImportCard({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-invitations');
  const { id: userId, importedAt, mobileNumber, email } = member;
  const { data, error, mutate } = usePost('/admin/user/invitation', importedAt ? { userId } : null);
  if (!importedAt) return null;

  return (
    <Card className={styles.card} aria-label={t('card.title')}>
      <h2>{t('card.title')}</h2>
      <p>
        {formatWhen(importedAt)}
        {data && ` · ${data.invitation ? t('card.waiting') : t('card.accepted')}`}
      </p>
      {error && !data && <ErrorState error={error} onRetry={mutate} />}
      {data?.invitation && (
        <>
          <p>
            <InvitationStatus {...data.invitation} />
          </p>
          <InviteButtons
            {...{ userId, mobileNumber }}
            name={memberName(member)}
            hasEmail={email !== ''}
          />
        </>
      )}
    </Card>
  );
}
