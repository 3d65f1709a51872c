import { useTranslation } from 'react-i18next';
import { isRankedPreference } from '#shared/domain/preferences/fields.ts';
import { isRangePreference } from '#shared/domain/preferences/ranges.ts';
import { isAsked } from '#shared/profile/asked.ts';
import { fieldsOf, type Field } from '#shared/profile/fields.ts';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import { FieldsFold } from './fields-fold.tsx';
import { ChoicePreferenceInput, ListPreferenceInput } from './list-preference.tsx';
import { MustsInput } from './musts-input.tsx';
import { RangePreferenceInput } from './range-preference.tsx';
import { useAnswers } from './use-answers.ts';
import type { DetailsForm } from './use-details-form.ts';

const isRanked = ({ name }: Field) => isRankedPreference(name);

const FIELDS = fieldsOf('partnerpreferences');
const ONLY_SHOWN = FIELDS.filter((field) => !isRanked(field) && field.shown);

export function PreferenceInput({ form, field }: { form: DetailsForm; field: Field }) {
  const { name, kind } = field;
  if (isRangePreference(name)) return <RangePreferenceInput form={form} field={name} />;
  if (name === 'PPMusts') return <MustsInput form={form} />;
  if (kind === 'someOf') return <ChoicePreferenceInput form={form} field={field} />;
  const Input = isRanked(field) ? ListPreferenceInput : DetailInput;
  return <Input form={form} field={field} />;
}

/** Ranges and choices, each of which writes its field's text. Untouched text stays as it was. */
export function PreferenceFields({ form }: { form: DetailsForm }) {
  const { t } = useTranslation('profile');
  const answerTo = useAnswers(form);
  const folded = FIELDS.filter((field) => field.fold ?? !isAsked(field, answerTo));
  const usual = FIELDS.filter((field) => isRanked(field) && !folded.includes(field));

  const inputFor = (field: Field) => <PreferenceInput key={field.name} form={form} field={field} />;

  return (
    <>
      {usual.map(inputFor)}
      <FieldsFold form={form} name="morePreferences" fields={folded}>
        {folded.map(inputFor)}
      </FieldsFold>
      <MustsInput form={form} />
      <p className={styles.divider}>{t('onlyShown')}</p>
      {ONLY_SHOWN.map(inputFor)}
    </>
  );
}
