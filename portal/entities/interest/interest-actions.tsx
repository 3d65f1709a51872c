import { Check, MessageCircle, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { DAYS_BETWEEN_INTERESTS } from '#shared/domain/interests.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { conversationPath, refreshInbox } from './inbox-calls.ts';
import { showInterestStatus } from './show-interest-status.ts';

/** The next steps for an interest that is waiting or accepted. */
export function InterestActions({ profile }: { profile: Profile }) {
  const { t } = useTranslation('portal-interests');
  const [asking, setAsking] = useState<'decline' | 'withdraw'>();
  const { id: userId, interest } = profile;
  const name = profile.userDetails.personalDetails.fullName;

  async function answer(step: 'accept' | 'decline' | 'withdraw') {
    try {
      const after = await api.post(`/user/interests/${step}`, { userId });
      toast.success(t(`done.${step}`));
      await showInterestStatus(userId, after.interest);
    } catch (error) {
      if (!failedWith(error, 'INTEREST_NOT_WAITING', 'NOT_FOUND')) throw error;
      // The other side acted first.
      toast.info(t('overtaken'));
      await Promise.all([refreshInbox(), refreshCalls('/user/profile')]);
    }
  }

  if (interest === 'accepted' && !profile.officeRun) {
    return (
      <ButtonRow>
        <ButtonLink icon={<MessageCircle />} to={conversationPath(userId)}>
          {t('write')}
        </ButtonLink>
      </ButtonRow>
    );
  }
  if (interest !== 'received' && interest !== 'sent') return null;
  return (
    <>
      <ButtonRow>
        {interest === 'received' ? (
          <>
            <ActionButton icon={<Check />} action={() => answer('accept')}>
              {t('action.accept')}
            </ActionButton>
            <Button variant="secondary" onClick={() => setAsking('decline')}>
              {t('action.decline')}
            </Button>
          </>
        ) : (
          <Button variant="secondary" icon={<Undo2 />} onClick={() => setAsking('withdraw')}>
            {t('action.withdraw')}
          </Button>
        )}
      </ButtonRow>
      {asking && (
        <ConfirmDialog
          open
          title={t(`question.${asking}`, { name })}
          confirmLabel={t(`action.${asking}`)}
          onConfirm={() => answer(asking)}
          onClose={() => setAsking(undefined)}
        >
          <p>{t(`consequence.${asking}`, { days: DAYS_BETWEEN_INTERESTS })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
