import { useState, type ChangeEvent } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { INDIA } from '#shared/domain/places/countries.ts';
import { subjectOf, type Field } from '#shared/profile/fields.ts';
import { labelIn } from '#shared/profile/labels.ts';
import { isPlaceField } from '#shared/profile/places.ts';
import { Checkbox } from '../checkbox.tsx';
import { ChoiceGroup } from '../choice-group.tsx';
import { SelectField } from '../select-field.tsx';
import { TextArea, TextField } from '../text-field.tsx';
import { BirthZoneField } from './birth-zone-field.tsx';
import { CountryField, HomeCountryField, useHomeCountry } from './country-field.tsx';
import styles from './details-fields.module.css';
import { PickField } from './pick-field.tsx';
import { PlaceField } from './place-field.tsx';
import { DistrictField, PinCodePlaces } from './place-fields.tsx';
import { useChoices, type Choice } from './use-choices.ts';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { useFieldHint } from './use-field-hint.tsx';

const PADAS = ['1', '2', '3', '4'].map((value) => ({ value, label: value }));

function keyboardFor({ kind }: Field) {
  if (kind === 'mobile') return { type: 'tel' } as const;
  if (kind === 'pinCode' || kind === 'weight') return { inputMode: 'numeric' } as const;
  return { autoCapitalize: 'words', spellCheck: false } as const;
}

interface DetailInputProps {
  form: DetailsForm;
  field: Field;
  /** These two stand in for the field's own. */
  label?: string;
  options?: Choice[];
}

/** A field as it is asked. Outside India, a postal code and a region are optional text. */
export function DetailInput({ form, field, ...fitted }: DetailInputProps) {
  const country = useHomeCountry(form);
  if (field.kind === 'timeZone') return <BirthZoneField form={form} />;
  if (!field.abroad || country === INDIA)
    return <Control form={form} field={field} country={country} {...fitted} />;
  if (field.abroad === 'notAsked') return null;
  const { name, group } = field;
  return <Control form={form} field={{ name, group, kind: 'text' }} country={country} />;
}

/** The control that a field's entry calls for, with its hint and its opt-out box. */
function Control({ form, field, country, ...fitted }: DetailInputProps & { country: string }) {
  const { t } = useTranslation(['profile', 'fields']);
  const { optionsOf } = useChoices();
  const { name, group, kind, required, optOut, chips } = field;
  const { value, setValue, note, input } = useDetailField(form, name);
  const [textBeforeOptOut, setTextBeforeOptOut] = useState('');
  const [hasBox, setHasBox] = useState(form.asking !== 'briefly');
  if (value === null && !hasBox) setHasBox(true);
  const hint = useFieldHint(field, value);
  const label = fitted.label ?? labelIn(t, name, country);
  const caste = useWatch({
    control: form.control,
    name: 'personalDetails.caste',
    disabled: name !== 'subCaste',
  });
  const subject = subjectOf(field);
  const options = fitted.options ?? (kind === 'pada' ? PADAS : optionsOf(subject.name, caste));
  const wide = kind === 'paragraphs' || (chips && options.length > 3);

  const shared = {
    ...input,
    label,
    hint: note ? (
      <>
        {hint}
        {note}
      </>
    ) : (
      hint
    ),
    value: value ?? '',
    disabled: value === null,
    // A whole section of optional fields says so once, in its introduction.
    optional: form.asking === 'whole' && !required && !optOut && group !== 'partnerpreferences',
    // The browser would offer the details of whoever holds the phone, who is often a parent.
    autoComplete: 'off',
  };
  const onChange = (event: ChangeEvent<{ value: string }>) => setValue(event.target.value);
  const setAndCheck = (chosen: string | null) => {
    setValue(chosen);
    void form.trigger(input.name);
  };

  function control() {
    if (chips) {
      // Every radio button would claim the ref, and the first should get the focus.
      const ref = (radio: HTMLInputElement | null) =>
        input.ref(radio?.closest('fieldset')?.querySelector('input'));
      const choose = (event: ChangeEvent<HTMLInputElement>) => setAndCheck(event.target.value);
      return <ChoiceGroup {...shared} ref={ref} options={options} onChange={choose} />;
    }
    if (kind === 'choice' || kind === 'state' || kind === 'pada')
      return (
        <SelectField {...shared} options={options} placeholder={t('choose')} onChange={onChange} />
      );
    if (name === 'country') return <HomeCountryField {...shared} form={form} onChange={setValue} />;
    if (kind === 'country') return <CountryField {...shared} onChange={setValue} />;
    const isRegionAbroad = name === 'state';
    if (options.length > 0 && !isRegionAbroad)
      return <PickField {...shared} options={options} onChange={setValue} />;
    if (name === 'district') return <DistrictField {...shared} form={form} onChange={setValue} />;
    if (isPlaceField(name)) return <PlaceField {...shared} onChange={setValue} />;
    if (kind === 'paragraphs') return <TextArea {...shared} rows={3} onChange={onChange} />;
    return <TextField {...shared} {...keyboardFor(field)} onChange={onChange} />;
  }

  return (
    <div className={wide ? styles.fullWidth : undefined}>
      {control()}
      {kind === 'pinCode' && <PinCodePlaces form={form} typed={value ?? ''} />}
      {optOut && hasBox && (
        <Checkbox
          className={styles.optOut}
          label={
            <>
              <span className="visually-hidden">{label}: </span>
              {t(`optOut.${optOut}`)}
            </>
          }
          checked={value === null}
          onChange={({ target: { checked } }) => {
            if (!checked) return setValue(textBeforeOptOut);
            setTextBeforeOptOut(value ?? '');
            setAndCheck(null);
          }}
        />
      )}
    </div>
  );
}
