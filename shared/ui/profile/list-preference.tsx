import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { WANTED_CHOICES } from '#shared/domain/choices.ts';
import { CITIES } from '#shared/domain/cities.ts';
import { meansAny } from '#shared/domain/preferences/any.ts';
import { DEGREES, EDUCATION_GROUPS } from '#shared/domain/preferences/education.ts';
import { listItems, listText } from '#shared/domain/preferences/lists.ts';
import { STATES } from '#shared/domain/states.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { Button } from '../button.tsx';
import { ChoiceGroup } from '../choice-group.tsx';
import styles from './details-fields.module.css';
import { PickField } from './pick-field.tsx';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { usePreferenceText } from './use-preference-text.ts';

const SUGGESTED = {
  PPReligion: SUGGESTIONS.religion,
  PPCaste: SUGGESTIONS.caste,
  PPMotherTongue: SUGGESTIONS.motherTongue,
  PPEducation: [...Object.keys(EDUCATION_GROUPS), ...DEGREES],
  PPResidingState: STATES,
  PPResidingCity: CITIES,
};

/** Any number of values from a long list, or of one's own. */
export function ListPreferenceInput({
  form,
  field,
}: {
  form: DetailsForm;
  field: keyof typeof SUGGESTED;
}) {
  const { t } = useTranslation(['profile', 'fields']);
  const { itemLabel } = usePreferenceText();
  const { value, setValue, input } = useDetailField(form, `partnerpreferences.${field}`);
  const [{ items, typed }, setEntry] = useState({ items: listItems(value ?? ''), typed: '' });

  /** What is still in the box counts too, so that it is saved without a press of Enter. */
  function change(kept: string[], inBox: string) {
    setEntry({ items: kept, typed: inBox });
    setValue(listText([...kept, ...listItems(inBox)]));
  }
  const named = items.filter((item) => !meansAny(item));

  function remove(item: string) {
    change(
      items.filter((other) => other !== item),
      typed,
    );
    form.setFocus(input.name);
  }

  return (
    <div>
      <PickField
        {...input}
        label={t(`fields:${field}`)}
        placeholder={items.length > 0 ? t('addAnother') : t('anyUnlessChosen')}
        options={SUGGESTED[field]
          .filter((item) => !items.includes(item))
          .map((item) => ({ value: item, label: itemLabel(field, item) }))}
        value={typed}
        onChange={(text) => change(named, text)}
        onPick={(text) => change([...new Set([...named, ...listItems(text)])], '')}
      />
      {items.length > 0 && (
        <ul className={styles.chosen}>
          {items.map((item) => (
            <li key={item}>
              <Button
                variant="ghost"
                size="small"
                aria-label={t('removeItem', { item: itemLabel(field, item) })}
                onClick={() => remove(item)}
              >
                <span>{itemLabel(field, item)}</span>
                <X />
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Any number of a few fixed choices. */
export function ChoicePreferenceInput({
  form,
  field,
}: {
  form: DetailsForm;
  field: keyof typeof WANTED_CHOICES;
}) {
  const { t } = useTranslation('fields');
  const { itemLabel } = usePreferenceText();
  const { value, setValue, input } = useDetailField(form, `partnerpreferences.${field}`);
  const choices: readonly string[] = WANTED_CHOICES[field];
  const chosen = listItems(value ?? '');
  const toggle = (pressed: string) =>
    setValue(
      listText(choices.filter((choice) => chosen.includes(choice) !== (choice === pressed))),
    );

  return (
    <ChoiceGroup
      multiple
      className={styles.fullWidth}
      label={t(field)}
      error={input.error}
      options={choices.map((choice) => ({ value: choice, label: itemLabel(field, choice) }))}
      value={chosen}
      onChange={(event) => toggle(event.target.value)}
    />
  );
}
