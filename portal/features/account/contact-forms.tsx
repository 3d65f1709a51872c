import { useTranslation } from 'react-i18next';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import { wholeCode } from '#portal/entities/sms-code/whole-code.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { body, required } from '#shared/contracts/schema/input.ts';
import { email, mobile } from '#shared/contracts/schema/kinds.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { AccountCodeField } from './account-code-field.tsx';
import { ProofField } from './proof-field.tsx';
import { NO_PROOF, useProofRules } from './proof-rules.ts';

interface ContactFormProps {
  onClose: () => void;
}

async function finish(member: MemberInfo, onClose: () => void, message: string) {
  await setMember(member);
  onClose();
  toast.success(message);
  void refreshCalls('/user/attention');
}

export function EmailForm({ onClose }: ContactFormProps) {
  const { t } = useTranslation('portal-account');
  const done = t(useMember().email ? 'change.email.done' : 'change.email.added');
  const form = useCheckedForm(body({ email: required(email), ...useProofRules() }), {
    defaultValues: { email: '', ...NO_PROOF },
  });
  const submit = form.submit(async (change) =>
    finish(await api.post('/user/changeEmail', change), onClose, done),
  );

  return (
    <DialogForm form={form} onSubmit={submit} submitLabel={t('change.save')} onCancel={onClose}>
      <TextField
        data-autofocus
        type="email"
        autoComplete="email"
        label={t('change.email.label')}
        {...form.field('email')}
      />
      <ProofField field={form.field} />
    </DialogForm>
  );
}

/** A member with a password may skip the new number's code, since no SMS may reach it. */
export function MobileForm({ onClose }: ContactFormProps) {
  const { t } = useTranslation('portal-account');
  const { sms, otpDigits } = useSite();
  const { hasPassword } = useMember();
  const numberOtp = hasPassword ? wholeCode(otpDigits).notRequired() : wholeCode(otpDigits);
  const schema = body({ mobileNumber: required(mobile), numberOtp, ...useProofRules() });
  const form = useCheckedForm(schema, {
    defaultValues: { mobileNumber: '', numberOtp: '', ...NO_PROOF },
  });
  const submit = form.submit(async (change) =>
    finish(await api.post('/user/changeMobile', change), onClose, t('change.mobileNumber.done')),
  );

  return (
    <DialogForm form={form} onSubmit={submit} submitLabel={t('change.save')} onCancel={onClose}>
      <TextField
        data-autofocus
        type="tel"
        autoComplete="tel"
        label={t('change.mobileNumber.label')}
        {...form.field('mobileNumber')}
      />
      {sms && (
        <AccountCodeField
          purpose="number"
          numberIn={form}
          optional={hasPassword}
          hint={hasPassword ? t('change.mobileNumber.withoutCode') : undefined}
          {...form.field('numberOtp')}
        />
      )}
      <ProofField field={form.field} />
      {!hasPassword && <p>{t('change.mobileNumber.lostPhone')}</p>}
    </DialogForm>
  );
}

export function ConfirmMobileForm({ onClose }: ContactFormProps) {
  const { t } = useTranslation('portal-account');
  const number = formatMobile(useMember().mobileNumber ?? '');
  const form = useCheckedForm(body({ otp: wholeCode(useSite().otpDigits) }), {
    defaultValues: { otp: '' },
  });
  const submit = form.submit(async (input) =>
    finish(await api.post('/user/confirmMobile', input), onClose, t('confirmMobile.done')),
  );

  return (
    <DialogForm
      form={form}
      onSubmit={submit}
      submitLabel={t('confirmMobile.submit')}
      onCancel={onClose}
    >
      <p>{t('confirmMobile.lead', { number })}</p>
      <AccountCodeField purpose="number" {...form.field('otp')} />
    </DialogForm>
  );
}
