import { Camera, Send, UserRoundPen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import type { RejectReason } from '#shared/domain/review.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';

const ABOUT_PICTURES: RejectReason[] = ['unreadable', 'wrongDocument', 'unsuitablePhoto'];

interface RejectionCardProps {
  reason: RejectReason;
  note?: string | null;
  /** A correction was just saved, so the resubmit button comes first. */
  corrected: boolean;
}

export function RejectionCard({ reason, note, corrected }: RejectionCardProps) {
  const { t } = useTranslation(['portal-status', 'review']);
  const aboutPictures = ABOUT_PICTURES.includes(reason);

  return (
    <Card>
      {corrected && (
        <>
          <SendAgain />
          <hr />
        </>
      )}
      <Notice tone="warning" title={t(`review:reason.${reason}`)}>
        {note && t('rejected.note', { note })}
      </Notice>
      <SectionHeading title={t(corrected ? 'rejected.correctMore' : 'rejected.correct')} />
      <p>{t(`review:remedy.${reason}`)}</p>
      <ButtonRow>
        <ButtonLink
          variant={aboutPictures || corrected ? 'secondary' : 'accent'}
          icon={<UserRoundPen />}
          to="/updateProfile"
        >
          {t('rejected.editDetails')}
        </ButtonLink>
        <ButtonLink
          variant={aboutPictures && !corrected ? 'accent' : 'secondary'}
          icon={<Camera />}
          to="/updatePhoto"
        >
          {t('rejected.editPictures')}
        </ButtonLink>
      </ButtonRow>
      {!corrected && (
        <>
          <hr />
          <SectionHeading title={t('rejected.resubmitTitle')} />
          <SendAgain />
        </>
      )}
    </Card>
  );
}

/** The button that sends the profile back, or the way to what it still lacks. */
function SendAgain() {
  const { t } = useTranslation('portal-status');
  const { missing } = useMember();

  async function resubmit() {
    await setMember(await api.post('/user/resubmit'));
    toast.success(t('rejected.sent'));
  }

  if (missing.length > 0) {
    return (
      <>
        {missing.map((part) => (
          <p key={part}>{t(`rejected.missing.${part}`)}</p>
        ))}
        <ButtonRow>
          <ButtonLink icon={<Camera />} to="/updatePhoto">
            {t('rejected.upload')}
          </ButtonLink>
        </ButtonRow>
      </>
    );
  }
  return (
    <>
      <p>{t('rejected.resubmitText')}</p>
      <ButtonRow>
        <ActionButton icon={<Send />} action={resubmit}>
          {t('rejected.resubmit')}
        </ActionButton>
      </ButtonRow>
    </>
  );
}
