import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { officeCalls } from '#shared/contracts/calls/office.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { CancelOrSubmit } from '#shared/ui/dialog.tsx';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import styles from './lists.module.css';

export function WalkInForm({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['console-lists', 'member-columns', 'fields']);
  const navigate = useNavigate();
  const form = useCheckedForm(officeCalls['/admin/user/create'].input, {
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
    <form noValidate className={styles.form} onSubmit={register}>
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
      {form.failure && <Notice tone="danger">{form.failure}</Notice>}
      <CancelOrSubmit
        dropDraft={form.dropDraft}
        busy={form.formState.isSubmitting}
        onCancel={onClose}
      >
        {t('walkIn.submit')}
      </CancelOrSubmit>
    </form>
  );
}
