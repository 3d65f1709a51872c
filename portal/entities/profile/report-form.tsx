import { useTranslation } from 'react-i18next';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { moderationCalls } from '#shared/contracts/calls/moderation.ts';
import { required } from '#shared/contracts/schema/input.ts';
import { choice } from '#shared/contracts/schema/kinds.ts';
import { REPORT_CATEGORIES } from '#shared/domain/reports.ts';
import { api } from '#shared/ui/api.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

// The category sets how soon staff must answer, so the portal insists on one.
const schema = moderationCalls['/report/create'].input.shape({
  category: required(choice(REPORT_CATEGORIES)),
});

export interface ReportFormProps {
  userId: string;
  onClose: () => void;
}

export function ReportForm({ userId, onClose }: ReportFormProps) {
  const { t } = useTranslation(['portal-profile', 'profile', 'review']);
  const form = useCheckedForm(schema, {
    draft: `report ${userId}`,
    defaultValues: {
      reportedUserId: userId,
      category: '',
      description: '',
      withConversation: true,
    },
  });
  const submit = form.submit(async (report) => {
    await api.post('/report/create', report);
    onClose();
    toast.success(t('report.done'));
  });

  return (
    <DialogForm form={form} onSubmit={submit} submitLabel={t('report.submit')} onCancel={onClose}>
      <p>{t('report.lead')}</p>
      <SelectField
        data-autofocus
        label={t('report.category')}
        placeholder={t('profile:choose')}
        options={REPORT_CATEGORIES.map((value) => ({
          value,
          label: t(`review:category.${value}`),
        }))}
        {...form.field('category')}
      />
      <TextArea label={t('report.description')} {...form.field('description')} />
      {/* Always offered: an interest that was withdrawn shows no sign, but its note is kept. */}
      <Checkbox
        label={t('report.withConversation')}
        hint={t('report.withConversationHint')}
        {...form.field('withConversation')}
      />
    </DialogForm>
  );
}
