import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { RESEND_SECONDS } from '#shared/domain/recovery.ts';
import { TextField } from '#shared/ui/text-field.tsx';

type SmsCodeFieldProps = ComponentProps<typeof TextField> & {
  sendLabel: string;
  /** Resolves to whether a code was asked for. */
  send: () => Promise<boolean>;
};

export function SmsCodeField({ sendLabel, send, ...field }: SmsCodeFieldProps) {
  const { t } = useTranslation('portal-family');
  const [isSent, setSent] = useState(false);
  const hint = isSent ? t('code.sent', { seconds: RESEND_SECONDS }) : undefined;
  return (
    <>
      <ActionButton variant="secondary" action={async () => setSent(await send())}>
        {isSent ? t('code.sendAgain') : sendLabel}
      </ActionButton>
      <TextField hint={hint} inputMode="numeric" autoComplete="one-time-code" {...field} />
    </>
  );
}
