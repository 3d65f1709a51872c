import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { OnboardingSteps } from '#portal/entities/details/onboarding-steps.tsx';
import { forgetBiodata, keptPortrait } from '#portal/entities/details/kept-biodata.ts';
import { DraftNotice } from '#portal/entities/details/draft-notice.tsx';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { Button } from '#shared/ui/button.tsx';
import { DocumentCard } from './document-card.tsx';
import { PhotosCard } from './photos-card.tsx';
import { usePhotoForm } from './use-photo-form.ts';

/** Saving completes the profile, whereupon the route's guard leads on to the search. */
export default function FirstPhotosPage() {
  const { t } = useTranslation(['portal-photos', 'portal-onboarding', 'review', 'reading']);
  const { id, nextStep } = useMember();
  const form = usePhotoForm(() => forgetBiodata(id));
  const [portrait] = useState(() => keptPortrait(id));

  if (nextStep === 'details') return <Navigate to="/userdetails" replace />;
  return (
    <Page title={t('first.title')} lead={t('first.lead')}>
      <OnboardingSteps current="photos" />
      <StackedForm onSubmit={form.submit}>
        {form.restored && <DraftNotice onDiscard={form.discard} />}
        <PhotosCard form={form} portrait={portrait} />
        <DocumentCard form={form} />
        <FormFailure message={form.failure} />
        <ButtonRow>
          <Button type="submit" busy={form.busy}>
            {t('first.submit')}
          </Button>
        </ButtonRow>
      </StackedForm>
    </Page>
  );
}
