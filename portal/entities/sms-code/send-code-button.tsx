import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormFailure } from '#portal/common/form-card.tsx';
import { RESEND_SECONDS } from '#shared/domain/recovery.ts';
import { Button } from '#shared/ui/button.tsx';
import { fieldErrorOrFailure, useSubmit } from '#shared/ui/use-submit.ts';

/** Reads the clock, because a phone stops a page's timers while its messages are open. */
function useSecondsToWait(sentAt = 0) {
  const [now, setNow] = useState(Date.now);
  const seconds = RESEND_SECONDS - Math.floor(Math.max(now - sentAt, 0) / 1000);
  const isWaiting = seconds > 0;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, [isWaiting]);
  return Math.max(seconds, 0);
}

interface SendCodeButtonProps {
  /** The words before any code has been sent. */
  label?: string;
  sentAt: number | undefined;
  send: () => Promise<unknown>;
}

export function SendCodeButton({ label, sentAt, send }: SendCodeButtonProps) {
  const { t } = useTranslation('portal-auth');
  const seconds = useSecondsToWait(sentAt);
  const { busy, failure, onSubmit } = useSubmit(send, fieldErrorOrFailure);
  const again = seconds > 0 ? t('code.wait', { count: seconds }) : t('code.sendAgain');
  return (
    <>
      <Button variant="secondary" busy={busy} disabled={seconds > 0} onClick={onSubmit}>
        {sentAt === undefined && label ? label : again}
      </Button>
      <FormFailure message={failure} />
    </>
  );
}
