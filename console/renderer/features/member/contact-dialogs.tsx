import { useTranslation } from 'react-i18next';
import { officeCalls } from '#shared/contracts/calls/office/work.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { required } from '#shared/contracts/schema/input.ts';
import { mobile } from '#shared/contracts/schema/kinds.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { saveAndRefresh } from '#console/renderer/entities/member/save-and-refresh.ts';

interface ContactDialogProps {
  member: MemberRecord;
  onClose: () => void;
}

const emailSchema = officeCalls['/admin/user/changeEmail'].input;
// A blank number would release the old one, which has a dialog and a warning of its own.
const mobileSchema = officeCalls['/admin/user/changeMobile'].input.shape({
  mobileNumber: required(mobile),
});

export function EmailDialog({ member, onClose }: ContactDialogProps) {
  const { t } = useTranslation('console-member');
  const form = useCheckedForm(emailSchema, {
    draft: `email ${member.id}`,
    defaultValues: { userId: member.id, email: '', reason: '' },
  });
  const submit = form.submit((input) =>
    saveAndRefresh(
      api.post('/admin/user/changeEmail', { ...input, seen: { email: member.email } }),
    ).then(onClose),
  );
  return (
    <DialogForm
      title={t('email.open')}
      confirmLabel={t('save')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <p>
        {t('email.text')} {member.email && t('email.told', { email: member.email })}
      </p>
      <TextField
        label={t('email.label')}
        type="email"
        autoComplete="off"
        data-autofocus
        {...form.field('email')}
      />
      <TextArea label={t('reason')} rows={2} {...form.field('reason')} />
    </DialogForm>
  );
}

export function MobileDialog({ member, onClose }: ContactDialogProps) {
  const { t } = useTranslation('console-member');
  const form = useCheckedForm(mobileSchema, {
    draft: `mobile ${member.id}`,
    defaultValues: { userId: member.id, mobileNumber: '', alone: false, reason: '' },
  });
  const submit = form.submit((input) =>
    saveAndRefresh(
      api.post('/admin/user/changeMobile', {
        ...input,
        seen: { mobileNumber: member.mobileNumber },
      }),
    ).then(onClose),
  );
  return (
    <DialogForm
      title={t('mobile.open')}
      confirmLabel={t('save')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <p>{t('mobile.text')}</p>
      <TextField
        label={t('mobile.label')}
        hint={
          member.mobileNumber && t('mobile.present', { mobile: formatMobile(member.mobileNumber) })
        }
        type="tel"
        autoComplete="off"
        data-autofocus
        {...form.field('mobileNumber')}
      />
      {member.sharesSignIn && (
        <Checkbox label={t('mobile.alone')} hint={t('mobile.aloneHint')} {...form.field('alone')} />
      )}
      <TextArea label={t('reason')} rows={2} {...form.field('reason')} />
    </DialogForm>
  );
}
