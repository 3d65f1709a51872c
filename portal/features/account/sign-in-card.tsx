import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { ChangeContactForm, type ContactField } from './change-contact-form.tsx';
import { Row, Rows } from './rows.tsx';

export function SignInCard() {
  const { t } = useTranslation(['portal-account', 'fields']);
  const { email, emailConfirmed, mobileNumber, shownMobileNumber, waitingChanges, sharesSignIn } =
    useMember();
  const numberWaits = waitingChanges.some(({ field }) => field === 'mobileNumber');
  const [changing, setChanging] = useState<ContactField>();
  const close = () => setChanging(undefined);

  async function sendLink() {
    await api.post('/user/sendEmailConfirmation');
    toast.success(t('signIn.linkSent', { email }));
  }

  const titleOf = (field: ContactField) =>
    t(field === 'email' && !email ? 'signIn.addEmail' : `change.${field}.title`);

  const changeButton = (field: ContactField, verb: 'change' | 'add' = 'change') => (
    <Button
      variant="secondary"
      size="small"
      aria-label={titleOf(field)}
      onClick={() => setChanging(field)}
    >
      {t(`signIn.${verb}`)}
    </Button>
  );

  return (
    <Card>
      <SectionHeading title={t('signIn.title')}>
        {sharesSignIn && t('signIn.shared')}
      </SectionHeading>
      <Rows>
        <Row
          title={t('fields:mobileNumber')}
          detail={mobileNumber ? formatMobile(mobileNumber) : t('signIn.noMobile')}
        >
          {changeButton('mobileNumber')}
        </Row>
        <Row title={t('fields:email')} detail={email || t('signIn.noEmail')}>
          {changeButton('email', email ? 'change' : 'add')}
        </Row>
        <Row title={t('signIn.password')}>
          <ButtonLink
            variant="secondary"
            size="small"
            to="/change"
            aria-label={t('password.title')}
          >
            {t('signIn.change')}
          </ButtonLink>
        </Row>
      </Rows>
      {shownMobileNumber !== mobileNumber && (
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
      {changing && (
        <Dialog open title={titleOf(changing)} onClose={close}>
          <ChangeContactForm field={changing} onClose={close} />
        </Dialog>
      )}
    </Card>
  );
}
