import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { Curtain } from './curtain.tsx';
import { Enrolment } from './enrolment.tsx';
import { PasswordForm } from './password-form.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { UnlockForm } from './unlock-form.tsx';
import { useRecoveryCodes } from './use-recovery-codes.ts';

/** Puts whatever must come first in front of the console, which stays mounted with its work. */
export function Holds({ onUnlocked, children }: { onUnlocked: () => void; children: ReactNode }) {
  const { t } = useTranslation('console-sign-in');
  const { hold } = useStaff();
  const { codes } = useRecoveryCodes();
  const step = hold !== 'locked' && codes ? 'recovery' : hold;
  // A console that starts out held would only have its calls refused.
  const [opened, setOpened] = useState(false);
  if (!step && !opened) setOpened(true);

  return (
    <>
      {opened && <div hidden={step !== null}>{children}</div>}
      {step === 'locked' && (
        <Curtain title={t('lock.title')}>
          <UnlockForm onUnlocked={onUnlocked} />
        </Curtain>
      )}
      {step === 'mustChangePassword' && (
        <Curtain title={t('change.forcedTitle')}>
          <p>{t('change.forcedText')}</p>
          <PasswordForm />
        </Curtain>
      )}
      {step === 'mustEnrol' && (
        <Curtain title={t('enrol.title')}>
          <Enrolment />
        </Curtain>
      )}
      {step === 'recovery' && codes && (
        <Curtain title={t('recovery.title')}>
          <RecoveryCodes codes={codes} />
        </Curtain>
      )}
    </>
  );
}
