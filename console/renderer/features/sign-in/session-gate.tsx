import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { LockScreen } from './lock-screen.tsx';
import { Enrolment } from './enrolment.tsx';
import { PasswordForm } from './password-form.tsx';
import { RecoveryCodes, useRecoveryCodes } from './recovery-codes.tsx';
import { UnlockForm } from './unlock-form.tsx';

/** Shows the lock screen or a required sign-in step. The console stays mounted, to keep its work. */
export function SessionGate({
  onUnlocked,
  children,
}: {
  onUnlocked: () => void;
  children: ReactNode;
}) {
  const { t } = useTranslation('console-sign-in');
  const { hold } = useStaff();
  const { codes } = useRecoveryCodes();
  const step = hold !== 'locked' && codes ? 'recovery' : hold;
  // Do not mount the console until the first steps are done: its calls would be refused.
  const [opened, setOpened] = useState(false);
  if (!step && !opened) setOpened(true);

  return (
    <>
      {opened && <div hidden={step !== null}>{children}</div>}
      {step === 'locked' && (
        <LockScreen title={t('lock.title')}>
          <UnlockForm onUnlocked={onUnlocked} />
        </LockScreen>
      )}
      {step === 'mustChangePassword' && (
        <LockScreen title={t('change.forcedTitle')}>
          <p>{t('change.forcedText')}</p>
          <PasswordForm />
        </LockScreen>
      )}
      {step === 'mustEnrol' && (
        <LockScreen title={t('enrol.title')}>
          <Enrolment />
        </LockScreen>
      )}
      {step === 'recovery' && codes && (
        <LockScreen title={t('recovery.title')}>
          <RecoveryCodes codes={codes} />
        </LockScreen>
      )}
    </>
  );
}
