import { useState, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import * as schemas from '#shared/contracts/records/details.ts';
import { BLOOD_GROUPS } from '#shared/domain/choices.ts';
import { Checkbox } from '../checkbox.tsx';
import { ChoiceGroup } from '../choice-group.tsx';
import { SelectField } from '../select-field.tsx';
import { TextArea, TextField } from '../text-field.tsx';
import { CHOICE_KINDS, type DetailField } from './detail-fields.ts';
import styles from './details-fields.module.css';
import { OPT_OUTS } from './form-values.ts';
import { PickField } from './pick-field.tsx';
import { DistrictField, PinCodePlaces } from './place-fields.tsx';
import { useChoices } from './use-choices.ts';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { useFieldHint } from './use-field-hint.tsx';

const CHIPS: DetailField[] = ['managedBy', 'gender', 'marriageStatus'];
const CLOSED_LISTS: DetailField[] = ['bloodGroup', 'diet', 'pada', 'mangal', 'state'];
const PARAGRAPHS: DetailField[] = ['aboutMe', 'address', 'tempAddress'];
const FULL_WIDTH: DetailField[] = ['managedBy', 'marriageStatus', ...PARAGRAPHS];
/** Lists that read the same in every language. */
const PLAIN_CHOICES: Partial<Record<DetailField, readonly string[]>> = {
  bloodGroup: BLOOD_GROUPS,
  pada: ['1', '2', '3', '4'],
};

const SCHEMA_FIELDS = {
  ...schemas.personalDetails.fields,
  ...schemas.basicDetails.fields,
  ...schemas.familyDetails.fields,
  ...schemas.addressDetails.fields,
  ...schemas.partnerpreferences.fields,
};

function isOptional(field: DetailField): boolean {
  const description = SCHEMA_FIELDS[field].describe();
  return 'optional' in description && description.optional;
}

function keyboardFor(field: DetailField) {
  if (field.endsWith('MobileNumber')) return { type: 'tel' } as const;
  if (field === 'pincode' || field === 'weight') return { inputMode: 'numeric' } as const;
  return { autoCapitalize: 'words', spellCheck: false } as const;
}

interface DetailInputProps {
  form: DetailsForm;
  group: schemas.DetailsGroup;
  field: DetailField;
}

export function DetailInput({ form, group, field }: DetailInputProps) {
  const { t } = useTranslation(['profile', 'fields']);
  const { choicesOf } = useChoices();
  const { value, setValue, input } = useDetailField(form, `${group}.${field}`);
  const [textBeforeOptOut, setTextBeforeOptOut] = useState('');
  const hint = useFieldHint(field, value);
  const label = t(`fields:${field}`);
  const optOut = OPT_OUTS[field];
  const kind = CHOICE_KINDS[field];

  const shared = {
    ...input,
    label,
    hint,
    value: value ?? '',
    disabled: value === null,
    // A whole section of optional fields says so once, in its introduction.
    optional: isOptional(field) && group !== 'partnerpreferences',
    // The browser would offer the details of whoever holds the phone, who is often a parent.
    autoComplete: 'off',
  };
  const onChange = (event: ChangeEvent<{ value: string }>) => setValue(event.target.value);
  const setAndCheck = (chosen: string | null) => {
    setValue(chosen);
    void form.trigger(input.name);
  };

  function control() {
    const plain = PLAIN_CHOICES[field]?.map((choice) => ({ value: choice, label: choice }));
    const options = kind ? choicesOf(kind) : (plain ?? []);
    if (CHIPS.includes(field)) {
      // Every radio button would claim the ref, and the first should get the focus.
      const ref = (radio: HTMLInputElement | null) =>
        input.ref(radio?.closest('fieldset')?.querySelector('input'));
      const choose = (event: ChangeEvent<HTMLInputElement>) => setAndCheck(event.target.value);
      return <ChoiceGroup {...shared} ref={ref} options={options} onChange={choose} />;
    }
    if (CLOSED_LISTS.includes(field))
      return (
        <SelectField {...shared} options={options} placeholder={t('choose')} onChange={onChange} />
      );
    if (kind) return <PickField {...shared} options={options} onChange={setValue} />;
    if (field === 'district') return <DistrictField {...shared} form={form} onChange={setValue} />;
    if (PARAGRAPHS.includes(field)) return <TextArea {...shared} rows={3} onChange={onChange} />;
    return <TextField {...shared} {...keyboardFor(field)} onChange={onChange} />;
  }

  return (
    <div className={FULL_WIDTH.includes(field) ? styles.fullWidth : undefined}>
      {control()}
      {field === 'pincode' && <PinCodePlaces form={form} typed={value ?? ''} />}
      {optOut && (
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
