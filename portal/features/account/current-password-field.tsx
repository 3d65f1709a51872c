import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordField } from '#shared/ui/text-field.tsx';

export function CurrentPasswordField(field: ComponentProps<'input'> & { error?: string }) {
  const { t } = useTranslation('portal-account');
  return <PasswordField label={t('password.current')} autoComplete="current-password" {...field} />;
}
