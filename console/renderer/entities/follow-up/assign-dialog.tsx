import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import type { SelectionProps } from '#console/renderer/entities/selection/selection-props.ts';
import { todayCalls } from '#shared/contracts/calls/today.ts';
import { api } from '#shared/ui/api.ts';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { ColleagueField, DayField, typedDayIn } from './plan-fields.tsx';
import { refreshFollowUps } from './use-today-counts.ts';

const schema = todayCalls['/admin/users/assign'].input.pick(['staffId', 'dueOn', 'note']);

export function AssignDialog({ selection, count, onClose }: SelectionProps) {
  const { t } = useTranslation('console-today');
  const form = useCheckedForm(schema, {
    defaultValues: { staffId: '', dueOn: typedDayIn(0), note: '' },
  });
  const submit = form.submit(async (plan) => {
    const { assigned } = await api.post('/admin/users/assign', { ...selection, ...plan });
    toast.success(t('assign.done', { number: formatCount(assigned) }));
    void refreshFollowUps();
    onClose();
  });
  return (
    <DialogForm
      title={t('assign.title', { number: formatCount(count) })}
      confirmLabel={t('assign.confirm')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <ColleagueField
        label={t('colleague')}
        placeholder=""
        value={form.watch('staffId')}
        {...form.field('staffId')}
      />
      <DayField
        label={t('assign.dueOn')}
        onPick={(typed) => form.setValue('dueOn', typed, { shouldValidate: true })}
        {...form.field('dueOn')}
      />
      <TextArea optional label={t('note')} rows={2} {...form.field('note')} />
    </DialogForm>
  );
}
