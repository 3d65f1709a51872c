import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { officeProfileCalls } from '#shared/contracts/calls/office/profiles.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Form } from '#console/renderer/common/form.tsx';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';

export function WalkInForm({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['console-lists', 'member-columns', 'fields']);
  const navigate = useNavigate();
  const form = useCheckedForm(officeProfileCalls['/admin/user/create'].input, {
    draft: 'walk-in',
    defaultValues: { mobileNumber: '', email: '', language: currentLanguage() },
  });

  const register = form.submit(async (values) => {
    const { id, profileNumber, email } = await api.post('/admin/user/create', values);
    void refreshCalls('/admin/users');
    toast.success(t('walkIn.done', { profileNumber, email }), { duration: 8000 });
    onClose();
    await navigate(memberPath(id));
  });

  return (
    <Form {...{ form, onClose }} confirmLabel={t('walkIn.submit')} onSubmit={register}>
      <p>{t('walkIn.lead')}</p>
      <TextField
        label={t('fields:mobileNumber')}
        type="tel"
        autoComplete="off"
        data-autofocus
        {...form.field('mobileNumber')}
      />
      <TextField
        label={t('fields:email')}
        hint={t('walkIn.emailHint')}
        autoComplete="off"
        {...EMAIL_KEYBOARD}
        {...form.field('email')}
      />
      <ChoiceGroup
        label={t('walkIn.language')}
        options={LANGUAGES.map((value) => ({
          value,
          label: t(`member-columns:languages.${value}`),
        }))}
        {...form.field('language')}
      />
    </Form>
  );
}
