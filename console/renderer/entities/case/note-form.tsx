import { useTranslation } from 'react-i18next';
import { auditCalls } from '#shared/contracts/calls/audit.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { submitOnCtrlEnter } from './submit-keys.ts';
import styles from './timeline.module.css';

const schema = auditCalls['/admin/user/addNote'].input.pick(['note']);

export function NoteForm({ userId }: { userId: string }) {
  const { t } = useTranslation('console-case');
  const form = useCheckedForm(schema, { draft: `note ${userId}`, defaultValues: { note: '' } });

  async function add({ note }: { note: string }) {
    await api.post('/admin/user/addNote', { userId, note });
    form.reset();
    void refreshCalls('/admin/user/history');
  }

  return (
    <form noValidate className={styles.note} onSubmit={form.submit(add)}>
      <TextArea
        label={t('history.note')}
        rows={2}
        onKeyDown={submitOnCtrlEnter}
        {...form.field('note')}
        // Leaving it empty is no mistake.
        onBlur={undefined}
      />
      {form.failure && <Notice tone="danger">{form.failure}</Notice>}
      <Button type="submit" variant="secondary" size="small" busy={form.formState.isSubmitting}>
        {t('history.add')}
      </Button>
    </form>
  );
}
