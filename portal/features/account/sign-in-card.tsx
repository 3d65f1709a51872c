import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { ConfirmMobileForm, EmailForm, MobileForm } from './contact-forms.tsx';
import { Row, Rows } from './rows.tsx';

const FORMS = { email: EmailForm, mobileNumber: MobileForm, confirmMobile: ConfirmMobileForm };
type FormName = keyof typeof FORMS;

export function SignInCard() {
  const { t } = useTranslation(['portal-account', 'fields']);
  const { sms } = useSite();
  const member = useMember();
  const { email, emailConfirmed, mobileNumber, phoneConfirmed, hasPassword } = member;
  const numberWaits = member.waitingChanges.some(({ field }) => field === 'mobileNumber');
  const [changing, setChanging] = useState<FormName>();
  const Form = changing && FORMS[changing];
  const close = () => setChanging(undefined);

  async function sendLink() {
    await api.post('/user/sendEmailConfirmation');
    toast.success(t('signIn.linkSent', { email }));
  }

  const titles = {
    email: t(email ? 'change.email.title' : 'signIn.addEmail'),
    mobileNumber: t(mobileNumber ? 'change.mobileNumber.title' : 'signIn.addMobile'),
    confirmMobile: t('confirmMobile.title'),
  };

  const openButton = (form: FormName, label: string) => (
    <Button
      variant="secondary"
      size="small"
      aria-label={titles[form]}
      onClick={() => setChanging(form)}
    >
      {label}
    </Button>
  );
  const verbFor = (held: unknown) => t(held ? 'signIn.change' : 'signIn.add');

  return (
    <Card>
      <SectionHeading title={t('signIn.title')}>
        {member.sharesSignIn && t('signIn.shared')}
      </SectionHeading>
      <Rows>
        <Row
          title={t('fields:mobileNumber')}
          detail={
            mobileNumber ? (
              <>
                {formatMobile(mobileNumber)}{' '}
                {sms && phoneConfirmed && <Badge tone="success">{t('signIn.confirmed')}</Badge>}
              </>
            ) : (
              t('signIn.noMobile')
            )
          }
        >
          {openButton('mobileNumber', verbFor(mobileNumber))}
        </Row>
        <Row title={t('fields:email')} detail={email || t('signIn.noEmail')}>
          {openButton('email', verbFor(email))}
        </Row>
        <Row title={t('signIn.password')} detail={!hasPassword && t('signIn.noPassword')}>
          <ButtonLink
            variant="secondary"
            size="small"
            to="/change"
            aria-label={t(hasPassword ? 'password.title' : 'firstPassword.title')}
          >
            {verbFor(hasPassword)}
          </ButtonLink>
        </Row>
      </Rows>
      {!mobileNumber && <Notice tone="warning">{t('signIn.numberTaken')}</Notice>}
      {sms && mobileNumber && !phoneConfirmed && (
        <Notice action={openButton('confirmMobile', titles.confirmMobile)}>
          {t('confirmMobile.why')}
        </Notice>
      )}
      {mobileNumber && member.shownMobileNumber !== mobileNumber && (
        <Notice tone={numberWaits ? 'info' : 'warning'}>
          {t(numberWaits ? 'signIn.numberWaits' : 'signIn.numberTurnedDown')}
        </Notice>
      )}
      {email && !emailConfirmed && (
        <Notice
          action={
            <ActionButton variant="secondary" size="small" action={sendLink}>
              {t('signIn.sendLink')}
            </ActionButton>
          }
        >
          {t('signIn.unconfirmed')}
        </Notice>
      )}
      {Form && (
        <Dialog open title={titles[changing]} onClose={close}>
          <Form onClose={close} />
        </Dialog>
      )}
    </Card>
  );
}
