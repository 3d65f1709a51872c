import { FileText } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { Aside, ButtonRow, SaveBar, SectionHeading } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import type { KeptBiodata } from '#portal/entities/details/kept-biodata.ts';
import { isAsked } from '#shared/profile/asked.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { DetailsCollisions } from '#shared/ui/profile/details-collisions.tsx';
import { useAnswers } from '#shared/ui/profile/use-answers.ts';
import { Original } from '#shared/ui/reading/original.tsx';
import { ReadingNotes } from '#shared/ui/reading/reading-notes.tsx';
import { UnreadLines } from '#shared/ui/reading/unread-lines.tsx';
import { CheckInputs } from './check-inputs.tsx';
import styles from './check.module.css';
import { MoreDetails } from './more-details.tsx';
import { OptOutOfRest } from './opt-out-of-rest.tsx';
import { ReadRows } from './read-rows.tsx';
import { useCheckForm } from './use-check-form.ts';

function Part({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  return (
    <Card aria-label={title}>
      <SectionHeading title={title}>{lead}</SectionHeading>
      {children}
    </Card>
  );
}

/** Beside the form where there is room, and else behind a button that stays in view. */
function OriginalAtHand({ original }: Pick<KeptBiodata, 'original'>) {
  const { t } = useTranslation(['portal-onboarding', 'reading']);
  const [open, setOpen] = useState(false);
  const title = t('reading:original.title');
  return (
    <>
      <div className={styles.showOriginal}>
        <SaveBar>
          <Button
            variant="secondary"
            size="small"
            icon={<FileText />}
            onClick={() => setOpen(true)}
          >
            {t('biodata.showOriginal')}
          </Button>
        </SaveBar>
      </div>
      <Card className={styles.original} aria-label={title}>
        <SectionHeading title={title} />
        <Original original={original} />
      </Card>
      <Dialog wide open={open} title={title} onClose={() => setOpen(false)}>
        <Original original={original} />
      </Dialog>
    </>
  );
}

interface CheckPageProps {
  biodata: KeptBiodata;
  onSaved: () => unknown;
  onForget: () => unknown;
}

/** All that was read from a biodata and all that a profile still needs, on one page. */
export function CheckPage({ biodata, onSaved, onForget }: CheckPageProps) {
  const { t } = useTranslation(['portal-onboarding', 'reading']);
  const { findings, original, portrait } = biodata;
  const { form, save, read, parts } = useCheckForm(findings);
  const answerTo = useAnswers(form);
  const check = { form, findings };

  // The router sees no new page, and the button that had the focus is gone.
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    page.current?.focus({ preventScroll: true });
  }, []);

  // A refused value may have had no input until now.
  const { submitCount, isSubmitting } = form.formState;
  useEffect(() => {
    if (submitCount === 0 || isSubmitting) return;
    page.current?.querySelector<HTMLElement>('[aria-invalid], [data-invalid]')?.focus();
  }, [submitCount, isSubmitting]);

  const submit = form.submit(async (parsed) => {
    const userDetails = form.changedGroups(parsed);
    if (!userDetails || (await save({ userDetails }))) await onSaved();
  });

  return (
    <Page width="wide" title={t('biodata.title')} lead={t('biodata.check')}>
      <div ref={page} className={styles.check} tabIndex={-1}>
        <OriginalAtHand original={original} />
        <ReadingNotes findings={findings} everySource>
          <StackedForm onSubmit={submit}>
            <DetailsCollisions form={form} />
            {parts.doubtful.length > 0 && (
              <Part title={t('biodata.doubtful.title')} lead={t('biodata.doubtful.lead')}>
                <CheckInputs fields={parts.doubtful} {...check} />
              </Part>
            )}
            {parts.read.length > 0 && (
              <Part title={t('biodata.read.title')} lead={t('biodata.read.lead')}>
                <ReadRows fields={parts.read} read={read} {...check} />
              </Part>
            )}
            {parts.missing.some((field) => isAsked(field, answerTo)) && (
              <Part title={t('biodata.missing.title')} lead={t('biodata.missing.lead')}>
                <CheckInputs fields={parts.missing} {...check} />
                <OptOutOfRest form={form} fields={parts.missing} />
              </Part>
            )}
            <Part title={t('biodata.more.title')}>
              {findings.unread.length > 0 && (
                <div>
                  <strong>{t('reading:unread')}</strong>
                  <UnreadLines lines={findings.unread} />
                </div>
              )}
              <MoreDetails typed={parts.typed} others={parts.others} {...check} />
              {portrait && (
                <div className={styles.portrait}>
                  <img src={portrait} alt={t('reading:portrait.title')} />
                  <p>{t('biodata.portrait')}</p>
                </div>
              )}
            </Part>
            <FormFailure message={form.failure} />
            <ButtonRow>
              <Button type="submit" busy={isSubmitting}>
                {t('submit')}
              </Button>
              <Button variant="secondary" disabled={isSubmitting} onClick={onForget}>
                {t('biodata.forget')}
              </Button>
            </ButtonRow>
            <Aside>{t('biodata.notKept')}</Aside>
          </StackedForm>
        </ReadingNotes>
      </div>
    </Page>
  );
}
