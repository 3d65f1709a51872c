import { ChevronDown } from 'lucide-react';
import { useId, useState, type ComponentProps, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { bareLetters } from '#shared/domain/input/clean.ts';
import { TextField } from '../text-field.tsx';
import styles from './pick-field.module.css';
import type { Choice } from './use-choices.ts';

export interface PickFieldProps extends Omit<
  ComponentProps<typeof TextField>,
  'value' | 'onChange' | 'onBlur' | 'label'
> {
  label: string;
  options: readonly Choice[];
  /** A listed option's value, or else whatever was typed. */
  value: string;
  onChange: (value: string) => void;
  /** For a list of several: takes what is picked, or typed and entered, in place of `onChange`. */
  onPick?: (value: string) => void;
  onBlur?: () => void;
}

/** Both names count, so that "mara" finds मराठा on a phone with an English keyboard. */
const namesOf = ({ label, value }: Choice) => [bareLetters(label), bareLetters(value)];

function scrollIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'nearest' });
}

/** A pick list that also takes free entry. */
export function PickField({ options, value, onChange, onPick, onBlur, ...field }: PickFieldProps) {
  const { t } = useTranslation('profile');
  const listId = useId();
  const [typed, setTyped] = useState<string>();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);

  const sought = bareLetters(typed ?? '');
  const matches = options.filter((option) => namesOf(option).some((name) => name.includes(sought)));
  const expanded = open && matches.length > 0;
  const activeOption = expanded ? matches[active] : undefined;

  function close() {
    setOpen(false);
    setActive(-1);
  }

  function pick(picked: string) {
    (onPick ?? onChange)(picked);
    setTyped(undefined);
    close();
  }

  function type(text: string) {
    const listed = options.find((option) => namesOf(option).includes(bareLetters(text)));
    onChange(listed?.value ?? text);
    setTyped(text);
    setOpen(true);
    setActive(-1);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = event.key === 'ArrowDown' ? active + 1 : Math.max(active, 0) - 1;
      setOpen(true);
      setActive((next + matches.length) % Math.max(matches.length, 1));
    } else if (event.key === 'Enter' && activeOption) pick(activeOption.value);
    else if (event.key === 'Enter' && onPick && value) pick(value);
    else if (['Enter', 'Escape'].includes(event.key) && expanded) close();
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.picker}>
      <TextField
        placeholder={field.disabled ? undefined : t('pickOrType')}
        {...field}
        role="combobox"
        autoComplete="off"
        aria-autocomplete="list"
        aria-expanded={expanded}
        aria-controls={listId}
        aria-activedescendant={activeOption && `${listId}-${active}`}
        after={<ChevronDown />}
        value={typed ?? options.find((option) => option.value === value)?.label ?? value}
        onChange={(event) => type(event.target.value)}
        onClick={() => setOpen(!open)}
        onKeyDown={onKeyDown}
        onBlur={() => {
          setTyped(undefined);
          close();
          onBlur?.();
        }}
      />
      <div
        id={listId}
        role="listbox"
        tabIndex={-1}
        aria-label={t('suggestions')}
        className={styles.list}
        hidden={!expanded}
        // The focus stays in the text box.
        onMouseDown={(event) => event.preventDefault()}
      >
        {expanded &&
          matches.map((option, index) => (
            <button
              key={option.value}
              id={`${listId}-${index}`}
              ref={option === activeOption ? scrollIntoView : undefined}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={option === activeOption}
              onClick={() => pick(option.value)}
            >
              {option.label}
            </button>
          ))}
      </div>
    </div>
  );
}
