import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { meansAny } from '#shared/domain/preferences/any.ts';
import { EDUCATION_GROUPS } from '#shared/domain/preferences/education.ts';
import { listItems, listText } from '#shared/domain/preferences/lists.ts';
import { subjectOf, type Field } from '#shared/profile/fields.ts';
import { pickList, type AddedCaste } from '#shared/profile/added-castes.ts';
import { ChoiceGroup } from '../choice-group.tsx';
import { RemovableChips } from '../removable-chips.tsx';
import styles from './details-fields.module.css';
import { PickField } from './pick-field.tsx';
import { useAdditions } from './use-additions.ts';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { usePlaces } from './use-places.ts';
import { usePreferenceText } from './use-preference-text.ts';

interface PreferenceProps {
  form: DetailsForm;
  field: Field;
}

function suggestionsFor(field: Field, castes: AddedCaste[]): readonly string[] {
  const listed = pickList(castes, subjectOf(field).name);
  return field.wants === 'education' ? [...EDUCATION_GROUPS, ...listed] : listed;
}

/** Any number of values from a long list, or of one's own. */
export function ListPreferenceInput({ form, field }: PreferenceProps) {
  const { name } = field;
  const { t } = useTranslation(['profile', 'fields']);
  const { itemLabel } = usePreferenceText();
  const { castes } = useAdditions();
  const { suggestPlaces } = usePlaces();
  const { value, setValue, note, input } = useDetailField(form, name);
  const fresh = { items: listItems(value ?? ''), typed: '', text: value };
  const [entry, setEntry] = useState(fresh);
  // The value may have been set from outside.
  const { items, typed } = entry.text === value ? entry : fresh;

  /** What is still in the box counts too, so that it is saved without a press of Enter. */
  function change(kept: string[], inBox: string) {
    const text = listText([...kept, ...listItems(inBox)]);
    setEntry({ items: kept, typed: inBox, text });
    setValue(text);
  }
  const named = items.filter((item) => !meansAny(item));
  const otherPlaces = (text: string) =>
    suggestPlaces(text).filter((place) => !items.includes(place.value));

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
        label={t(`fields:${name}`)}
        placeholder={items.length > 0 ? t('addAnother') : t('anyUnlessChosen')}
        options={suggestionsFor(field, castes)
          .filter((item) => !items.includes(item))
          .map((item) => ({ value: item, label: itemLabel(name, item) }))}
        suggest={field.wants === 'city' ? otherPlaces : undefined}
        value={typed}
        onChange={(text) => change(named, text)}
        onPick={(text) => change([...new Set([...named, ...listItems(text)])], '')}
      />
      <RemovableChips
        className={styles.chosen}
        items={items}
        labelOf={(item) => itemLabel(name, item)}
        onRemove={remove}
      />
      {note}
    </div>
  );
}

/** Any number of a few fixed choices. */
export function ChoicePreferenceInput({ form, field: { name, choices = [] } }: PreferenceProps) {
  const { t } = useTranslation('fields');
  const { itemLabel } = usePreferenceText();
  const { value, setValue, note, input } = useDetailField(form, name);
  const chosen = listItems(value ?? '');
  const toggle = (pressed: string) =>
    setValue(
      listText(choices.filter((choice) => chosen.includes(choice) !== (choice === pressed))),
    );

  return (
    <ChoiceGroup
      multiple
      className={styles.fullWidth}
      label={t(name)}
      hint={note}
      error={input.error}
      options={choices.map((choice) => ({ value: choice, label: itemLabel(name, choice) }))}
      value={chosen}
      onChange={(event) => toggle(event.target.value)}
    />
  );
}
