import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CITIES } from '#shared/domain/cities.ts';
import { meansAny } from '#shared/domain/preferences/any.ts';
import { DEGREES, EDUCATION_GROUPS } from '#shared/domain/preferences/education.ts';
import { listItems, listText } from '#shared/domain/preferences/lists.ts';
import { subjectOf, type Field } from '#shared/profile/fields.ts';
import { pickList, type AddedCaste } from '#shared/profile/added-castes.ts';
import { Button } from '../button.tsx';
import { ChoiceGroup } from '../choice-group.tsx';
import styles from './details-fields.module.css';
import { PickField } from './pick-field.tsx';
import { useAdditions } from './use-additions.ts';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { usePreferenceText } from './use-preference-text.ts';

interface PreferenceProps {
  form: DetailsForm;
  field: Field;
}

function suggestionsFor(field: Field, castes: AddedCaste[]): readonly string[] {
  if (field.wants === 'education') return [...Object.keys(EDUCATION_GROUPS), ...DEGREES];
  return field.wants === 'city' ? CITIES : pickList(castes, subjectOf(field).name);
}

/** Any number of values from a long list, or of one's own. */
export function ListPreferenceInput({ form, field }: PreferenceProps) {
  const { name } = field;
  const { t } = useTranslation(['profile', 'fields']);
  const { itemLabel } = usePreferenceText();
  const { castes } = useAdditions();
  const { value, setValue, input } = useDetailField(form, name);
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
        label={t(`fields:${name}`)}
        placeholder={items.length > 0 ? t('addAnother') : t('anyUnlessChosen')}
        options={suggestionsFor(field, castes)
          .filter((item) => !items.includes(item))
          .map((item) => ({ value: item, label: itemLabel(name, item) }))}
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
                aria-label={t('removeItem', { item: itemLabel(name, item) })}
                onClick={() => remove(item)}
              >
                <span>{itemLabel(name, item)}</span>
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
export function ChoicePreferenceInput({ form, field: { name, choices = [] } }: PreferenceProps) {
  const { t } = useTranslation('fields');
  const { itemLabel } = usePreferenceText();
  const { value, setValue, input } = useDetailField(form, name);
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
      error={input.error}
      options={choices.map((choice) => ({ value: choice, label: itemLabel(name, choice) }))}
      value={chosen}
      onChange={(event) => toggle(event.target.value)}
    />
  );
}
