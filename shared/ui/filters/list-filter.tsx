import { useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { isPlaceField } from '#shared/profile/places.ts';
import { PickField } from '../profile/pick-field.tsx';
import type { Choice } from '../profile/use-choices.ts';
import { usePlaces } from '../profile/use-places.ts';
import { RemovableChips } from '../removable-chips.tsx';
import type { FilterName } from './filters.ts';
import styles from './filters.module.css';
import { withTyped } from './typed-value.ts';
import type { FilterField } from './use-filter-form.ts';
import { useFilterLabels } from './use-filter-labels.ts';

interface ListFilterProps {
  name: FilterName;
  field: FilterField;
  options: Choice[];
  /** It takes nothing but its options. */
  closed: boolean;
  dense?: boolean;
  label: string;
  hint?: ReactNode;
  disabled?: boolean;
}

/** Any number of values, picked from a list or typed. */
export function ListFilter({ name, field, options, closed, dense, ...input }: ListFilterProps) {
  const { t } = useTranslation(['filters', 'validation']);
  const { valueLabel } = useFilterLabels();
  const { suggestPlaces } = usePlaces();
  const box = useRef<HTMLInputElement>(null);
  // Set when the box is first used. The list of places is a download, which waits for that.
  const [listSide, setListSide] = useState<'above' | 'below'>();
  const { values, boxes: [typed = ''] = [], fault } = field;
  const entry = isField(name) ? FIELD[name] : undefined;
  const notChosen = (choices: Choice[]) => choices.filter(({ value }) => !values.includes(value));

  const typing = (text: string, kept = values) => ({
    boxes: [text],
    reading: withTyped(kept, text, { options, closed, kind: entry?.kind }),
  });

  /** Low on the screen, the list would cover a dialog's buttons or go behind a phone's keyboard. */
  function placeList({ target }: FocusEvent) {
    setListSide(!dense && target.getBoundingClientRect().top > innerHeight / 2 ? 'above' : 'below');
  }

  function pick(text: string) {
    const picked = typing(text);
    if (picked.reading.ok) field.choose(picked.reading.value);
    else field.type({ ...picked, faultShown: true });
  }

  function remove(value: string) {
    const kept = values.filter((other) => other !== value);
    field.choose(kept);
    if (typed) field.type(typing(typed, kept));
    // The focus must not be lost with the button, but on a phone the box would raise the keyboard.
    if (!matchMedia('(pointer: coarse)').matches) box.current?.focus();
  }

  return (
    <div className={listSide === 'above' ? styles.listAbove : undefined}>
      <PickField
        {...input}
        ref={box}
        placeholder={t(values.length > 0 ? 'addAnother' : 'any')}
        maxLength={entry?.length}
        enterKeyHint="enter"
        error={fault && t(`validation:${fault}`)}
        options={notChosen(options)}
        suggest={
          listSide && entry && isPlaceField(entry.name)
            ? (text) => notChosen(suggestPlaces(text))
            : undefined
        }
        value={typed}
        onChange={(text) => field.type(typing(text))}
        onPick={pick}
        onFocus={placeList}
      />
      <RemovableChips
        dense={dense}
        className={styles.chosen}
        items={values}
        labelOf={(value) => valueLabel(name, value)}
        onRemove={remove}
      />
    </div>
  );
}
