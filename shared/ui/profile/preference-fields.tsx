import { useTranslation } from 'react-i18next';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import { ChoicePreferenceInput, ListPreferenceInput } from './list-preference.tsx';
import { RangePreferenceInput } from './range-preference.tsx';
import type { DetailsForm } from './use-details-form.ts';

const ONLY_SHOWN = ['PPResidingCountry', 'PPWeight', 'PPSkinColor'] as const;

/** Ranges and choices, each of which writes its field's text. Untouched text stays as it was. */
export function PreferenceFields({ form }: { form: DetailsForm }) {
  const { t } = useTranslation('profile');
  return (
    <>
      <RangePreferenceInput form={form} field="PPAge" />
      <RangePreferenceInput form={form} field="PPHeight" />
      <RangePreferenceInput form={form} field="PPAnnualIncome" />
      <ListPreferenceInput form={form} field="PPEducation" />
      <ChoicePreferenceInput form={form} field="PPMarriageStatus" />
      <ListPreferenceInput form={form} field="PPReligion" />
      <ListPreferenceInput form={form} field="PPCaste" />
      <ListPreferenceInput form={form} field="PPMotherTongue" />
      <ListPreferenceInput form={form} field="PPResidingState" />
      <ListPreferenceInput form={form} field="PPResidingCity" />
      <ChoicePreferenceInput form={form} field="PPDiet" />
      <ChoicePreferenceInput form={form} field="PPMangal" />
      <p className={styles.divider}>{t('onlyShown')}</p>
      {ONLY_SHOWN.map((field) => (
        <DetailInput key={field} form={form} group="partnerpreferences" field={field} />
      ))}
    </>
  );
}
