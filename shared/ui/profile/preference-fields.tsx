import { useTranslation } from 'react-i18next';
import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { isRangePreference } from '#shared/domain/preferences/ranges.ts';
import { fieldsOf, type Field } from '#shared/profile/fields.ts';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import { ChoicePreferenceInput, ListPreferenceInput } from './list-preference.tsx';
import { RangePreferenceInput } from './range-preference.tsx';
import type { DetailsForm } from './use-details-form.ts';

const isRanked = ({ name }: Field) => RANKED_PREFERENCES.some((ranked) => ranked === name);

/** Ranges and choices, each of which writes its field's text. Untouched text stays as it was. */
export function PreferenceFields({ form }: { form: DetailsForm }) {
  const { t } = useTranslation('profile');
  const fields = fieldsOf('partnerpreferences');

  function inputFor(field: Field) {
    const { name, kind } = field;
    if (isRangePreference(name))
      return <RangePreferenceInput key={name} form={form} field={name} />;
    if (kind === 'someOf') return <ChoicePreferenceInput key={name} form={form} field={field} />;
    const Input = isRanked(field) ? ListPreferenceInput : DetailInput;
    return <Input key={name} form={form} field={field} />;
  }

  return (
    <>
      {fields.filter(isRanked).map(inputFor)}
      <p className={styles.divider}>{t('onlyShown')}</p>
      {fields.filter((field) => !isRanked(field)).map(inputFor)}
    </>
  );
}
