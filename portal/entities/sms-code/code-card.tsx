import { Phone } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { FormCard, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { useFacts, useSite } from '#portal/common/use-site.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { CODE_MINUTES } from '#shared/domain/recovery.ts';
import { RESERVED_CODES_TO_A_NUMBER } from '#shared/domain/sms.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { CodeField, type FormField } from './code-field.tsx';
import { SendCodeButton } from './send-code-button.tsx';
import { askForCode, type SentCode } from './sent-code.ts';
import styles from './sms-code.module.css';

interface CodeCardProps extends Pick<ComponentProps<'form'>, 'onSubmit'> {
  /** The `sent` of this history entry. The entry before it is the form that asked for the number. */
  sent: SentCode;
  field: FormField;
  /** A link to the way of doing this without an SMS. */
  wayOut: ReactNode;
  /** The rest of the form. */
  children: ReactNode;
}

/** The page on which a visitor enters a code from an SMS. */
export function CodeCard({ sent, field, wayOut, onSubmit, children }: CodeCardProps) {
  const { t } = useTranslation('portal-auth');
  const { otpDigits: digits, demo } = useSite();
  const { phone, dial } = useFacts();
  const navigate = useNavigate();
  const location = useLocation();
  const { mobileNumber, purpose, sentAt, refusal, membersOnly } = sent;
  const heading = membersOnly ? 'code.askedFor' : 'code.sentTo';

  async function sendAgain() {
    const state = { ...(location.state as object), sent: await askForCode(mobileNumber, purpose) };
    await navigate({ search: location.search }, { replace: true, state });
  }

  return (
    <FormCard title={t('code.title')}>
      <div className={styles.number}>
        <p>{t(refusal ? 'code.earlier' : heading)}</p>
        <strong>{formatMobile(mobileNumber)}</strong>
        <Button variant="ghost" size="small" onClick={() => navigate(-1)}>
          {t('code.correct')}
        </Button>
      </div>
      {refusal && <Notice tone="warning">{refusal}</Notice>}
      {membersOnly && (
        <Notice tone="warning">
          {t('code.membersOnly', { most: RESERVED_CODES_TO_A_NUMBER })}
        </Notice>
      )}
      <StackedForm onSubmit={onSubmit}>
        <CodeField
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the page asks only this, and an iPhone offers the code above its keyboard
          autoFocus
          submitsItself
          sentAt={sentAt}
          label={t('code.label', { digits })}
          hint={t('code.hint', { minutes: CODE_MINUTES })}
          {...field}
        />
        {children}
      </StackedForm>
      <section className={styles.help}>
        <h2>{t('code.help.title')}</h2>
        <p>{t('code.help.text')}</p>
        <SendCodeButton sentAt={sentAt} send={sendAgain} />
        {wayOut}
        {phone && (
          <ButtonLink variant="ghost" size="small" icon={<Phone />} to={`tel:${dial}`}>
            {t('code.help.call', { phone })}
          </ButtonLink>
        )}
      </section>
      {demo && (
        <SmallPrint>
          <a href="/dev/sms" target="_blank">
            {t('code.demoInbox')}
          </a>
        </SmallPrint>
      )}
    </FormCard>
  );
}
