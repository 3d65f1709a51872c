import { useTranslation } from 'react-i18next';
import { Page } from '#console/renderer/common/page.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Enrolment } from './enrolment.tsx';
import { PasswordForm } from './password-form.tsx';

export function AccountPage() {
  const { t } = useTranslation('console-sign-in');
  const { name, hasAuthenticator } = useStaff();
  return (
    <Page title={t('account')} lead={name} width="narrow">
      <Card>
        <h2>{t('change.title')}</h2>
        <PasswordForm />
      </Card>
      <Card>
        <h2>{t('enrol.title')}</h2>
        {hasAuthenticator ? <Notice tone="success">{t('enrol.active')}</Notice> : <Enrolment />}
      </Card>
    </Page>
  );
}
