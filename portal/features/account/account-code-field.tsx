import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { CodeField, type FormField } from '#portal/entities/sms-code/code-field.tsx';
import { SendCodeButton } from '#portal/entities/sms-code/send-code-button.tsx';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';

interface AccountCodeFieldProps extends FormField {
  purpose: Input<'/user/sendAccountCode'>['purpose'];
  /** The form whose `mobileNumber` gets the code, in place of the member's own number. */
  numberIn?: {
    trigger: (name: 'mobileNumber') => Promise<boolean>;
    getValues: () => { mobileNumber: string };
  };
  optional?: boolean;
  /** Shown until a code has been sent. */
  hint?: string;
}

/** The box is there before a code is sent, for someone whose page reloaded while they read the SMS. */
export function AccountCodeField({ purpose, numberIn, hint, ...field }: AccountCodeFieldProps) {
  const { t } = useTranslation('portal-auth');
  const [sentAt, setSentAt] = useState<number>();
  const to = numberIn ? 'other' : 'own';

  async function send() {
    if (numberIn && !(await numberIn.trigger('mobileNumber'))) return;
    const mobileNumber = numberIn?.getValues().mobileNumber;
    await api.post('/user/sendAccountCode', { purpose, mobileNumber }).catch((error: unknown) => {
      // Another device has set a password, which the form must now ask for.
      if (failedWith(error, 'PASSWORD_NEEDED')) return refreshMember();
      throw error;
    });
    setSentAt(Date.now());
  }

  return (
    <>
      <SendCodeButton label={t(`code.${to}.send`)} sentAt={sentAt} send={send} />
      <CodeField
        label={t(`code.${to}.label`)}
        hint={sentAt ? <span role="status">{t('code.onItsWay')}</span> : hint}
        sentAt={sentAt}
        {...field}
      />
    </>
  );
}
