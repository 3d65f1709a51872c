import { Camera, Send, UserRoundPen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { setMember } from '#portal/common/use-member.ts';
import type { RejectReason } from '#shared/domain/review.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';

const ABOUT_PICTURES: RejectReason[] = ['unreadable', 'wrongDocument', 'unsuitablePhoto'];

export function RejectionCard({ reason, note }: { reason: RejectReason; note?: string | null }) {
  const { t } = useTranslation(['portal-status', 'review']);
  const aboutPictures = ABOUT_PICTURES.includes(reason);

  async function resubmit() {
    await setMember(await api.post('/user/resubmit'));
    toast.success(t('rejected.sent'));
  }

  return (
    <Card>
      <Notice tone="warning" title={t(`review:reason.${reason}`)}>
        {note && t('rejected.note', { note })}
      </Notice>
      <SectionHeading title={t('rejected.correct')} />
      <p>{t(`review:remedy.${reason}`)}</p>
      <ButtonRow>
        <ButtonLink
          variant={aboutPictures ? 'secondary' : 'accent'}
          icon={<UserRoundPen />}
          to="/updateProfile"
        >
          {t('rejected.editDetails')}
        </ButtonLink>
        <ButtonLink
          variant={aboutPictures ? 'accent' : 'secondary'}
          icon={<Camera />}
          to="/updatePhoto"
        >
          {t('rejected.editPictures')}
        </ButtonLink>
      </ButtonRow>
      <hr />
      <SectionHeading title={t('rejected.resubmitTitle')} />
      <p>{t('rejected.resubmitText')}</p>
      <ButtonRow>
        <ActionButton icon={<Send />} action={resubmit}>
          {t('rejected.resubmit')}
        </ActionButton>
      </ButtonRow>
    </Card>
  );
}
