import { HeartHandshake } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { InterestActions } from '#portal/entities/interest/interest-actions.tsx';
import { InterestNote } from '#portal/entities/interest/interest-note.tsx';
import { LazyPushOffer } from '#portal/entities/push/lazy-push-offer.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { DAYS_BETWEEN_INTERESTS } from '#shared/domain/interests.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { InterestForm } from './interest-form.tsx';

/** Where the visitor stands with this member, and the next step. */
export function InterestPanel({ profile }: { profile: Profile }) {
  const { t } = useTranslation('portal-interests');
  const [writing, setWriting] = useState(false);
  const { id: userId, interest } = profile;
  const waiting = interest === 'sent' || interest === 'received';
  const note = usePost('/user/interests/with', waiting ? { userId } : null).data?.note;
  const context = profile.officeRun ? 'office' : undefined;
  const close = () => setWriting(false);

  return (
    <>
      {interest !== 'none' && (
        <Notice tone={interest === 'accepted' ? 'success' : 'info'}>
          {t(`status.${interest}`, { days: DAYS_BETWEEN_INTERESTS, context })}
        </Notice>
      )}
      {note && <InterestNote note={note} />}
      <InterestActions profile={profile} />
      {interest === 'sent' && <LazyPushOffer awaited="answer" />}
      {(interest === 'none' || interest === 'youDeclined') && (
        <ButtonRow>
          <Button icon={<HeartHandshake />} onClick={() => setWriting(true)}>
            {t('send.open')}
          </Button>
        </ButtonRow>
      )}
      <Dialog
        open={writing}
        title={t('send.title', { name: profile.userDetails.personalDetails.fullName })}
        onClose={close}
      >
        <InterestForm userId={userId} officeRun={profile.officeRun} onClose={close} />
      </Dialog>
    </>
  );
}
