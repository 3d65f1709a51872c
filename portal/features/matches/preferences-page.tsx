import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { DraftNotice } from '#portal/entities/details/draft-notice.tsx';
import { useDraftedForm } from '#portal/entities/details/use-drafted-form.ts';
import { FailureAndSubmit, StackedForm } from '#portal/common/form-card.tsx';
import { SaveBar } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { Card } from '#shared/ui/card.tsx';
import { DetailsCollisions } from '#shared/ui/profile/details-collisions.tsx';
import { DetailsFields } from '#shared/ui/profile/details-fields.tsx';
import { toast } from '#shared/ui/toast.ts';

export default function PreferencesPage() {
  const { t } = useTranslation([
    'portal-matches',
    'portal-onboarding',
    'profile',
    'fields',
    'choices',
    'validation',
  ]);
  const navigate = useNavigate();
  const { form, save } = useDraftedForm(['partnerpreferences']);

  const submit = form.submit(async (userDetails) => {
    if (!(await save({ userDetails }))) return;
    toast.success(t('portal-onboarding:edit.saved'));
    await navigate('/matches');
  });

  return (
    <Page title={t('fields:partnerpreferences')} lead={t('form.lead')}>
      <StackedForm onSubmit={submit}>
        {form.restored && <DraftNotice />}
        <DetailsCollisions form={form} />
        <Card>
          <DetailsFields form={form} group="partnerpreferences" />
        </Card>
        <SaveBar>
          <FailureAndSubmit form={form} label={t('form.save')} />
        </SaveBar>
      </StackedForm>
    </Page>
  );
}
