import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Selection } from '#shared/contracts/calls/directory.ts';
import { newsCalls } from '#shared/contracts/calls/news.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import type { NoticeKind } from '#shared/domain/notices.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { withRequestKey } from '#shared/ui/request-keys.ts';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import styles from './notices.module.css';
import { UnreachedBefore } from './unreached.tsx';

type Preview = Output<'/admin/notices/preview'>;

export const noticeDraft = (kind: NoticeKind) => `notice ${kind}`;

const blank = () => ({ subject: '', body: '' });

interface NoticeFormProps {
  kind: NoticeKind;
  template?: Preview['wordings'];
  /** Without it, the notice is for every member. */
  to?: Selection;
  onSent: (sent: Output<'/admin/notices/send'>) => unknown;
}

export function NoticeForm({ kind, template, to, onSent }: NoticeFormProps) {
  const { t } = useTranslation('console-notices');
  const [checked, setChecked] = useState<Preview & { notice: Input<'/admin/notices/send'> }>();
  const form = useCheckedForm(newsCalls['/admin/notices/preview'].input, {
    // What was begun for a few must not open as a notice to all.
    draft: to ? 'notice to a selection' : noticeDraft(kind),
    keepDraftOnSubmit: true,
    defaultValues: { kind, ...(template ?? { en: blank(), hi: blank(), mr: blank() }) },
  });
  const preview = form.submit(async (written) => {
    const notice = { ...written, to };
    setChecked({ ...(await api.post('/admin/notices/preview', notice)), notice });
  });

  async function send(notice: Input<'/admin/notices/send'>) {
    const sent = await withRequestKey(JSON.stringify(notice), (requestKey) =>
      api.post('/admin/notices/send', { ...notice, requestKey }),
    );
    form.dropDraft();
    await onSent(sent);
  }

  return (
    <>
      <form noValidate className={styles.form} onSubmit={preview}>
        <p>{t('languagesHint')}</p>
        <div className={styles.languages}>
          {LANGUAGES.map((language) => (
            <fieldset key={language}>
              <legend>{t(`language.${language}`)}</legend>
              <TextField
                lang={language}
                label={t('subject')}
                {...form.field(`${language}.subject`)}
              />
              <TextArea
                lang={language}
                rows={to ? 5 : 14}
                label={t('body')}
                {...form.field(`${language}.body`)}
              />
            </fieldset>
          ))}
        </div>
        {form.failure && <Notice tone="danger">{form.failure}</Notice>}
        <Button type="submit" busy={form.formState.isSubmitting}>
          {t('preview')}
        </Button>
      </form>
      {checked && (
        <ConfirmDialog
          open
          title={t(to ? 'questionSelection' : 'question', {
            members: formatCount(checked.members),
          })}
          confirmLabel={t('send')}
          onConfirm={() => send(checked.notice)}
          onClose={() => setChecked(undefined)}
        >
          {/* Takes the focus, so that the preview opens at its top. */}
          <p data-autofocus tabIndex={-1}>
            {t('final')}
          </p>
          <UnreachedBefore {...checked} />
          {LANGUAGES.map((language) => (
            <section key={language}>
              <h3>{t(`language.${language}`)}</h3>
              <p className={styles.letter}>
                <strong>{checked.wordings[language].subject}</strong>
                {checked.wordings[language].body}
              </p>
            </section>
          ))}
        </ConfirmDialog>
      )}
    </>
  );
}
