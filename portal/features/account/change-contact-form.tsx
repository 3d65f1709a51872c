import { useTranslation } from 'react-i18next';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { setMember } from '#portal/entities/member/use-member.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { api } from '#shared/ui/api.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { CurrentPasswordField } from './current-password-field.tsx';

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
    <DialogForm form={form} onSubmit={submit} submitLabel={t('change.save')} onCancel={onClose}>
      <TextField
        data-autofocus
        type={type}
        autoComplete={type}
        label={t(`change.${field}.label`)}
        {...form.field(field)}
      />
      <CurrentPasswordField {...form.field('password')} />
    </DialogForm>
  );
}
