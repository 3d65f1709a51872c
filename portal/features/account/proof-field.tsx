import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { FormField } from '#portal/entities/sms-code/code-field.tsx';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { AccountCodeField } from './account-code-field.tsx';

interface ProofFieldProps {
  /** Of a form with the fields of `useProofRules`. */
  field: (name: 'password' | 'otp') => FormField;
  /** Whether a dialog's focus starts on the password. */
  isFirst?: true;
}

/** Asks for the password, or for a code from a member who has none. */
export function ProofField({ field, isFirst }: ProofFieldProps) {
  const { t } = useTranslation('portal-account');
  if (!useMember().hasPassword)
    return <AccountCodeField purpose="identity" hint={t('password.byCode')} {...field('otp')} />;
  return (
    <PasswordField
      data-autofocus={isFirst}
      label={t('password.current')}
      autoComplete="current-password"
      {...field('password')}
    />
  );
}
