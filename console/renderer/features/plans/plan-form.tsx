import { useTranslation } from 'react-i18next';
import { planCalls } from '#shared/contracts/calls/billing/plans.ts';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { MOST_PLAN_MONTHS } from '#shared/domain/plans.ts';
import { api } from '#shared/ui/api.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { asTyped } from '#console/renderer/common/typed-translations.ts';

const schema = planCalls['/admin/plans/save'].input.omit(['planId', 'version']);

export function PlanForm({ plan, onClose }: { plan?: Plan; onClose: () => void }) {
  const { t } = useTranslation(['console-plans', 'payment-terms']);
  const form = useCheckedForm(schema, {
    draft: `plan ${plan?.id ?? 'new'} ${plan?.version ?? 0}`,
    defaultValues: {
      name: asTyped(plan?.name),
      price: String(plan?.price ?? ''),
      months: String(plan?.months ?? ''),
      untilMarriage: plan?.months === null,
      genders: plan?.genders ?? [...GENDERS],
      online: plan?.online ?? true,
    },
  });

  const save = form.submit(async (values) => {
    const edit = { ...values, planId: plan?.id, version: plan?.version };
    await api
      .post('/admin/plans/save', edit)
      .finally(() => void refreshCalls('/admin/plans', '/site'));
    toast.success(t('saved'));
    onClose();
  });

  const title = plan ? t('editTitle') : t('add');
  return (
    <DialogForm {...{ title, form, onClose }} confirmLabel={t('save')} onSubmit={save}>
      {plan && <p>{t('editLead')}</p>}
      {LANGUAGES.map((language) => (
        <TextField
          key={language}
          label={t(`name.${language}`)}
          optional={language !== 'en'}
          lang={language}
          autoComplete="off"
          {...form.field(`name.${language}`)}
        />
      ))}
      <TextField
        label={t('price')}
        hint={t('priceHint')}
        before="₹"
        inputMode="numeric"
        autoComplete="off"
        {...form.field('price')}
      />
      <Checkbox
        label={t('payment-terms:untilMarriage')}
        {...form.field('untilMarriage')}
        // A mistyped length would refuse the form from a field that is no longer shown.
        onClick={() => form.setValue('months', '')}
      />
      {!form.watch('untilMarriage') && (
        <TextField
          label={t('months')}
          hint={t('monthsHint', { most: MOST_PLAN_MONTHS })}
          inputMode="numeric"
          autoComplete="off"
          {...form.field('months')}
        />
      )}
      <ChoiceGroup
        multiple
        label={t('takers')}
        options={GENDERS.map((value) => ({ value, label: t(`payment-terms:takers.${value}`) }))}
        {...form.field('genders')}
      />
      <Checkbox label={t('sellOnline')} hint={t('sellOnlineHint')} {...form.field('online')} />
    </DialogForm>
  );
}
