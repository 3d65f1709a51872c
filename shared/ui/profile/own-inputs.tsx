import type { ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { nameIn } from '#shared/profile/named.ts';
import type { OwnField } from '#shared/profile/own-fields.ts';
import { SelectField } from '../select-field.tsx';
import { TextField } from '../text-field.tsx';
import { currentLanguage } from '../texts.ts';
import { useAdditions } from './use-additions.ts';
import { useDetailField, type DetailsForm } from './use-details-form.ts';

/** A removed field or choice stays in sight of those who answered it, so that they can clear it. */
function OwnInput({ form, field }: { form: DetailsForm; field: OwnField }) {
  const { t } = useTranslation('profile');
  const language = currentLanguage();
  const { value, setValue, input } = useDetailField(form, field.key);
  const saved = form.saved?.ownFields?.[field.key];
  if (field.removed && !saved && !value) return null;

  const control = {
    ...input,
    label: nameIn(field, language),
    hint: t(`ownField.${field.removed ? 'removed' : field.shown ? 'shown' : 'private'}`),
    value: value ?? '',
    optional: form.asking === 'whole',
    autoComplete: 'off',
    onChange: (event: ChangeEvent<{ value: string }>) => setValue(event.target.value),
  };
  if (field.kind === 'text') return <TextField {...control} />;
  const options = field.choices
    .filter(({ key, removed }) => !removed || key === saved || key === value)
    .map((choice) => ({ value: choice.key, label: nameIn(choice, language) }));
  return <SelectField {...control} options={options} placeholder={t('choose')} />;
}

/** The fields that the owners have added. */
export function OwnInputs({ form }: { form: DetailsForm }) {
  return useAdditions().fields.map((field) => (
    <OwnInput key={field.key} form={form} field={field} />
  ));
}
