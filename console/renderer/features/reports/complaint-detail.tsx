import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import type { Complaint } from '#shared/contracts/calls/moderation.ts';
import { body, required } from '#shared/contracts/schema/input.ts';
import { paragraphs } from '#shared/contracts/schema/kinds.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { GivenFacts } from '#shared/ui/given-facts.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Deadline } from './deadline.tsx';
import styles from './reports.module.css';

const answerSchema = body({ answer: required(paragraphs(4000)) });

export function ComplaintStatus({ complaint: { outcome, dueAt } }: { complaint: Complaint }) {
  const { t } = useTranslation('console-complaints');
  if (!outcome) return <Deadline dueAt={dueAt} />;
  return <Badge>{outcome.answer ? t('answered') : t('closed')}</Badge>;
}

interface ComplaintDetailProps {
  complaint: Complaint;
  onClosed: () => void;
}

export function ComplaintDetail({ complaint, onClosed }: ComplaintDetailProps) {
  const { t } = useTranslation(['console-complaints', 'console-reports', 'review']);
  const [asking, setAsking] = useState<'answer' | 'close'>();
  const { reference, email, phone, by, about, outcome } = complaint;

  const ask = (what: typeof asking) => () => setAsking(what);
  const refresh = () => refreshCalls('/admin/complaints', '/admin/review/backlog');

  async function close(answer?: string) {
    try {
      await api.post('/admin/complaints/close', { complaintId: complaint.id, answer });
    } catch (error) {
      // A colleague may have answered first, or this answer arrived unconfirmed.
      void refresh();
      throw error;
    }
    toast.success(answer ? t('answered') : t('closed'), { description: reference });
    setAsking(undefined);
    await refresh();
    onClosed();
  }

  const facts = [
    [t('reference'), reference],
    [t('from'), [complaint.name, email, phone && formatMobile(phone)].filter(Boolean).join(' · ')],
    [t('account'), by ? <MemberLink key="by" member={by} /> : t('noAccount')],
    [
      t('console-reports:about'),
      about &&
        (about.id ? <MemberLink key="about" member={about} /> : t('noSuchProfile', { ...about })),
    ],
    [t('console-reports:received'), formatWhen(complaint.createdAt)],
    [t('console-reports:deadline'), formatWhen(complaint.dueAt)],
  ] as const;

  return (
    <div className={styles.detail}>
      <Card className={styles.report} aria-label={reference}>
        <div className={styles.row}>
          <h2>{t(`review:category.${complaint.topic}`)}</h2>
          <ComplaintStatus complaint={complaint} />
        </div>
        <blockquote>{complaint.description}</blockquote>
        <GivenFacts className={styles.facts} facts={facts} />
        {outcome ? (
          <Notice
            title={t('console-reports:closedBy', { by: outcome.by, at: formatWhen(outcome.at) })}
          >
            <span className={styles.typed}>{outcome.answer}</span>
          </Notice>
        ) : (
          <div className={styles.row}>
            <Button onClick={ask('answer')}>{t(email ? 'answer' : 'byPhone.answer')}</Button>
            <Button variant="secondary" onClick={ask('close')}>
              {t('close')}
            </Button>
          </div>
        )}
      </Card>
      {asking === 'answer' && (
        <AnswerDialog complaint={complaint} onSend={close} onClose={() => setAsking(undefined)} />
      )}
      <ConfirmDialog
        open={asking === 'close'}
        title={`${t('close')}: ${reference}`}
        confirmLabel={t('close')}
        onConfirm={() => close()}
        onClose={() => setAsking(undefined)}
      >
        <p>{t('closeEffect')}</p>
      </ConfirmDialog>
    </div>
  );
}

interface AnswerDialogProps {
  complaint: Complaint;
  onSend: (answer: string) => Promise<void>;
  onClose: () => void;
}

function AnswerDialog({
  complaint: { reference, email, phone, language },
  onSend,
  onClose,
}: AnswerDialogProps) {
  const { t } = useTranslation(['console-complaints', 'console-notices']);
  const form = useCheckedForm(answerSchema, {
    draft: `complaint ${reference}`,
    defaultValues: { answer: '' },
  });
  return (
    <DialogForm
      wide
      title={`${t(email ? 'answer' : 'byPhone.answer')}: ${reference}`}
      confirmLabel={t(email ? 'send' : 'byPhone.save')}
      {...{ form, onClose }}
      onSubmit={form.submit(({ answer }) => onSend(answer))}
    >
      <p>
        {email
          ? t('unconfirmed', { email })
          : t('byPhone.ring', { phone: formatMobile(phone ?? '') })}
      </p>
      <TextArea
        data-autofocus
        rows={8}
        label={t('yourAnswer')}
        hint={t('wroteIn', { language: t(`console-notices:language.${language}`) })}
        {...form.field('answer')}
      />
    </DialogForm>
  );
}
