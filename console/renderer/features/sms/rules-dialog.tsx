import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { smsCalls } from '#shared/contracts/calls/sms.ts';
import type { Output } from '#shared/contracts/table.ts';
import { COUNTRIES, countryLabel, INDIA } from '#shared/domain/places/countries.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { RemovableChips } from '#shared/ui/removable-chips.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

type Rules = Output<'/admin/sms/save'>;

const schema = smsCalls['/admin/sms/save'].input.pick(['dailyCap']);

export function RulesDialog({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const { t, i18n } = useTranslation('console-sms');
  const [{ version, countries }, setEdited] = useState(rules);
  const setCountries = (chosen: string[]) => setEdited((old) => ({ ...old, countries: chosen }));
  const form = useCheckedForm(schema, { defaultValues: { dailyCap: String(rules.dailyCap) } });

  const submit = form.submit(async ({ dailyCap }) => {
    try {
      await api.post('/admin/sms/save', { version, dailyCap, countries });
    } catch (error) {
      if (!failedWith(error, 'SETTINGS_CHANGED')) throw error;
      const { rules: latest } = await api.get('/admin/sms');
      setEdited(latest);
      form.setValue('dailyCap', String(latest.dailyCap));
      throw error;
    }
    await refreshCalls('/admin/sms');
    onClose();
    toast.success(t('rules.saved'));
  });

  const labelOf = (country: string) => countryLabel(country, i18n.language);
  const options = COUNTRIES.filter((name) => name !== INDIA && !countries.includes(name))
    .map((value) => ({ value, label: labelOf(value) }))
    .sort((one, other) => one.label.localeCompare(other.label, i18n.language));

  return (
    <DialogForm
      title={t('rules.title')}
      confirmLabel={t('rules.save')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <TextField
        data-autofocus
        inputMode="numeric"
        label={t('rules.dailyCap')}
        hint={t('rules.dailyCapHint')}
        {...form.field('dailyCap')}
      />
      <SelectField
        label={t('rules.addCountry')}
        hint={t('rules.countriesHint')}
        placeholder={t('rules.choose')}
        options={options}
        value=""
        onChange={({ target }) => setCountries([...countries, target.value])}
      />
      <RemovableChips
        items={countries}
        labelOf={labelOf}
        onRemove={(removed) => setCountries(countries.filter((name) => name !== removed))}
      />
    </DialogForm>
  );
}
