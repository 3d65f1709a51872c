import { MailCheck } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureAndSubmit, FormCard, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { moderationCalls } from '#shared/contracts/calls/moderation.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { COMPLAINT_TOPICS } from '#shared/domain/reports.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import styles from './rights.module.css';

type Receipt = Output<'/complaint/create'>;

export default function ComplaintPage() {
  const { t } = useTranslation(['portal-complaint', 'portal-app', 'review', 'validation']);
  const { grievanceOfficer } = useFacts();
  const [receipt, setReceipt] = useState<Receipt>();
  return (
    <FormCard title={t('title')} lead={t('lead')}>
      {receipt ? <Received {...receipt} /> : <ComplaintForm onSent={setReceipt} />}
      {grievanceOfficer && (
        <SmallPrint>{t('portal-app:footer.officer', { grievanceOfficer })}</SmallPrint>
      )}
    </FormCard>
  );
}

function ComplaintForm({ onSent }: { onSent: (receipt: Receipt) => void }) {
  const { t } = useTranslation(['portal-complaint', 'review']);
  const form = useCheckedForm(moderationCalls['/complaint/create'].input, {
    defaultValues: {
      topic: '',
      profileNumber: '',
      description: '',
      name: '',
      email: '',
      phone: '',
    },
  });
  // A visitor has no drafts, since the next one at this computer would see them.
  useAskBeforeClosing(form.formState.isDirty);
  const submit = form.submit(async (typed) => onSent(await api.post('/complaint/create', typed)));

  return (
    <StackedForm onSubmit={submit}>
      <Notice tone="warning">{t('emergency')}</Notice>
      <ChoiceGroup
        look="list"
        label={t('topic')}
        options={COMPLAINT_TOPICS.map((value) => ({ value, label: t(`review:category.${value}`) }))}
        {...form.field('topic')}
      />
      <TextField
        optional
        label={t('profileNumber')}
        hint={t('profileNumberHint')}
        autoComplete="off"
        {...form.field('profileNumber')}
      />
      <TextArea
        rows={6}
        label={t('description')}
        hint={t('descriptionHint')}
        {...form.field('description')}
      />
      <TextField label={t('name')} autoComplete="name" {...form.field('name')} />
      <TextField
        optional
        label={t('email')}
        hint={t('emailHint')}
        autoComplete="email"
        {...EMAIL_KEYBOARD}
        {...form.field('email')}
      />
      <TextField
        optional
        type="tel"
        label={t('phone')}
        hint={t('phoneHint')}
        autoComplete="tel"
        {...form.field('phone')}
      />
      <FailureAndSubmit form={form} label={t('submit')} />
    </StackedForm>
  );
}

function Received({ reference, dueAt }: Receipt) {
  const { t } = useTranslation('portal-complaint');
  // It takes the place of a long form, and of the button that had the focus.
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    element.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div ref={element} tabIndex={-1} role="status">
      <EmptyState tone="success" icon={<MailCheck />} title={t('received.title')}>
        {t('received.reference')}
        <strong className={styles.reference}>{reference}</strong>
        {t('received.due', { due: formatInstant(dueAt, currentLanguage()) })}
      </EmptyState>
    </div>
  );
}
