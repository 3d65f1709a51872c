import { useTranslation } from 'react-i18next';
import { MemberCard } from '#console/renderer/entities/member/member-card.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { InvitationStatus } from './invitation-status.tsx';
import { InviteButtons } from './invite-buttons.tsx';
import { WaitingConfirmation } from './waiting-confirmation.tsx';

/** Invites a family to take its profile over, or lets a member back in. */
export function SignInCard({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-invitations');
  const { id: userId, officeRun, mobileNumber, email, emailConfirmed } = member;
  const mayGiveCode = useStaff().role === 'owner' || !emailConfirmed;
  const invitation = usePost('/admin/user/invitation', officeRun ? { userId } : null).data
    ?.invitation;
  const { data, error, mutate } = usePost('/admin/confirmations', officeRun ? null : { userId });
  const waiting = data?.confirmations[0];
  const whom = { userId, mobileNumber, name: memberName(member) };

  return (
    <MemberCard title={t('card.title')}>
      {error && !data && <ErrorState error={error} onRetry={mutate} />}
      {waiting && <WaitingConfirmation {...waiting} />}
      {officeRun ? (
        <>
          <p>{t('card.officeRun')}</p>
          {invitation && (invitation.queued || invitation.mailedAt || invitation.phonedAt) && (
            <p>
              <InvitationStatus {...invitation} />
            </p>
          )}
          <InviteButtons {...whom} ways={email ? ['phone', 'email'] : ['phone']} />
        </>
      ) : (
        <>
          <p>{t(emailConfirmed ? 'card.byEmail' : 'card.byCode')}</p>
          {mayGiveCode && <InviteButtons {...whom} ways={['signInCode']} />}
        </>
      )}
    </MemberCard>
  );
}
