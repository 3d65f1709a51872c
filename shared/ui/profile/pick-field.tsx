import { useCombobox, type UseComboboxProps } from 'downshift';
import { ChevronDown } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from '../text-field.tsx';
import { optionNamed, optionsLike } from './find-options.ts';
import styles from './pick-field.module.css';
import type { Choice } from './use-choices.ts';

export interface PickFieldProps extends Omit<
  ComponentProps<typeof TextField>,
  'value' | 'onChange' | 'onBlur' | 'label'
> {
  label: string;
  options: readonly Choice[];
  /** Finds what to offer in place of `options`. What is typed is then kept as it is. */
  suggest?: (typed: string) => Choice[];
  /** A listed option's value, or else whatever was typed. */
  value: string;
  onChange: (value: string) => void;
  /** For a list of several: takes what is picked, or typed and entered, in place of `onChange`. */
  onPick?: (value: string) => void;
  onBlur?: () => void;
}

const { InputBlur, ItemMouseMove, MenuMouseLeave } = useCombobox.stateChangeTypes;

const BEHAVIOUR: Partial<UseComboboxProps<Choice>> = {
  // The value is the form's, so the same option can be picked again.
  selectedItem: null,
  scrollIntoView: (option) => option.scrollIntoView({ block: 'nearest' }),
  // What was typed is an answer too, so neither leaving nor a resting mouse picks an option.
  stateReducer(state, { type, changes }) {
    if (type === InputBlur) return { isOpen: false, highlightedIndex: -1 };
    return type === ItemMouseMove || type === MenuMouseLeave ? state : changes;
  },
};

/** A pick list that also takes free entry. */
export function PickField(props: PickFieldProps) {
  const { options, suggest, value, onChange, onPick, onBlur, ...field } = props;
  const { t } = useTranslation('profile');
  const [typed, setTyped] = useState<string>();
  const items = suggest?.(typed ?? value) ?? optionsLike(options, typed ?? '');

  function pick(picked: string) {
    (onPick ?? onChange)(picked);
    setTyped(undefined);
  }

  const combobox = useCombobox({
    ...BEHAVIOUR,
    items,
    onSelectedItemChange: ({ selectedItem }) => selectedItem && pick(selectedItem.value),
  });
  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = combobox;
  const expanded = isOpen && items.length > 0;

  // TextField gives the box its id and label.
  const { id: _id, ...input } = getInputProps({
    ref: field.ref,
    'aria-labelledby': undefined,
    'aria-expanded': expanded,
    value: typed ?? options.find((option) => option.value === value)?.label ?? value,
    onChange({ currentTarget: { value: text } }) {
      const listed = optionNamed(options, text);
      onChange(listed && !suggest ? listed.value : text);
      setTyped(text);
    },
    onKeyDown(event) {
      const addsTyped = event.key === 'Enter' && onPick && value && highlightedIndex < 0;
      if (addsTyped) {
        event.preventDefault();
        pick(value);
      }
      // Home and End move the caret. With no list in view, Enter and Escape are the form's.
      const isForList = expanded ? /^(Arrow|Enter|Escape)/ : /^Arrow/;
      Object.assign(event, { preventDownshiftDefault: !addsTyped && !isForList.test(event.key) });
    },
    onBlur() {
      // downshift would wait for the press to end, while the whole list covers what is pressed.
      combobox.closeMenu();
      setTyped(undefined);
      onBlur?.();
    },
  });

  return (
    <div className={styles.picker}>
      <TextField
        placeholder={field.disabled ? undefined : t('pickOrType')}
        {...field}
        {...input}
        after={<ChevronDown />}
      />
      <div
        {...getMenuProps({
          'aria-label': t('suggestions'),
          // The focus stays in the text box.
          onMouseDown: (event) => event.preventDefault(),
        })}
        tabIndex={-1}
        className={styles.list}
        hidden={!expanded}
      >
        {expanded &&
          items.map((item, index) => (
            <button key={item.value} type="button" tabIndex={-1} {...getItemProps({ item, index })}>
              {item.label}
            </button>
          ))}
      </div>
    </div>
  );
}
