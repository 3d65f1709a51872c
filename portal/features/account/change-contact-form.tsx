import { useTranslation } from 'react-i18next';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { setMember } from '#portal/entities/member/use-member.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { api } from '#shared/ui/api.ts';
import { CancelOrSubmit } from '#shared/ui/dialog.tsx';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

const CHANGES = {
  email: { path: '/user/changeEmail', type: 'email' },
  mobileNumber: { path: '/user/changeMobile', type: 'tel' },
} as const;

export type ContactField = keyof typeof CHANGES;

export function ChangeContactForm({
  field,
  onClose,
}: {
  field: ContactField;
  onClose: () => void;
}) {
  const { t } = useTranslation('portal-account');
  const { path, type } = CHANGES[field];
  const defaultValues: Record<string, string> = { [field]: '', password: '' };
  const form = useCheckedForm(accountCalls[path].input, { defaultValues });
  const submit = form.submit(async (change) => {
    await setMember(await api.post(path, change));
    onClose();
    toast.success(t(`change.${field}.done`));
  });

  return (
    <StackedForm onSubmit={submit}>
      <TextField
        data-autofocus
        type={type}
        autoComplete={type}
        label={t(`change.${field}.label`)}
        {...form.field(field)}
      />
      <PasswordField
        autoComplete="current-password"
        label={t('password.current')}
        {...form.field('password')}
      />
      <FormFailure message={form.failure} />
      <CancelOrSubmit busy={form.formState.isSubmitting} onCancel={onClose}>
        {t('change.save')}
      </CancelOrSubmit>
    </StackedForm>
  );
}
