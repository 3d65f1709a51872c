import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { DraftNotice } from '#portal/entities/details/draft-notice.tsx';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { SaveBar } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { DocumentCard } from './document-card.tsx';
import { PhotosCard } from './photos-card.tsx';
import { usePhotoForm } from './use-photo-form.ts';

export default function EditPhotosPage() {
  const { t } = useTranslation(['portal-photos', 'portal-onboarding', 'review']);
  const navigate = useNavigate();
  const { state, photoRejection } = useMember();
  const form = usePhotoForm((saved) => {
    toast.success(t('edit.saved'));
    return navigate(landingPath(saved), { state: { justSaved: true } });
  });

  return (
    <Page title={t('edit.title')} lead={state === 'active' && t('edit.lead')}>
      {photoRejection && (
        <Notice tone="warning" title={t('edit.turnedDown')}>
          <p>{t(`review:remedy.${photoRejection.reason}`)}</p>
          {photoRejection.note && <p>{photoRejection.note}</p>}
        </Notice>
      )}
      <StackedForm onSubmit={form.submit}>
        {form.restored && <DraftNotice onDiscard={form.discard} />}
        <PhotosCard form={form} />
        <DocumentCard form={form} />
        <SaveBar>
          <FormFailure message={form.failure} />
          <Button type="submit" busy={form.busy}>
            {form.document && state === 'active' ? t('edit.saveForReview') : t('edit.save')}
          </Button>
        </SaveBar>
      </StackedForm>
    </Page>
  );
}
