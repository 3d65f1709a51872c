import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '#shared/domain/format.ts';
import type { Parsed } from '#shared/domain/input/parsed.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import type { Parameter } from './address.ts';
import { DateFilter } from './date-filter.tsx';
import styles from './filters.module.css';
import { TypedFilter } from './typed-filter.tsx';

export type Filter<Name extends string> = { name: Name; label: string } & (
  | { kind: 'choice'; options: { value: string; label: string }[] }
  | { kind: 'text'; parse?: (typed: string) => Parsed<string> }
  | { kind: 'date' }
  /** Arrives with a link from another page: it can be taken off, but has no field. */
  | { kind: 'linked'; shown: string }
);

interface FiltersProps<Name extends string> {
  filters: Filter<Name>[];
  values: Partial<Record<NoInfer<Name>, Parameter>>;
  onChange: (changes: Partial<Record<NoInfer<Name>, string>>) => void;
}

const changing = <Name extends string>(names: Name[], value: string) =>
  Object.fromEntries(names.map((name) => [name, value])) as Partial<Record<Name, string>>;

/** The fields, the filters in force, and a warning if the address had one that cannot be read. */
export function Filters<Name extends string>(props: FiltersProps<Name> & { unreadable: boolean }) {
  return (
    <>
      <FilterFields {...props} />
      <FilterChips {...props} />
      {props.unreadable && <UnreadableAddress />}
    </>
  );
}

export function FilterFields<Name extends string>({
  filters,
  values,
  onChange,
  children,
}: FiltersProps<Name> & { children?: ReactNode }) {
  return (
    <div className={styles.fields}>
      {filters.map((filter) => (
        <FilterField
          key={filter.name}
          filter={filter}
          value={String(values[filter.name] ?? '')}
          onChange={(value) => onChange(changing([filter.name], value))}
        />
      ))}
      {children}
    </div>
  );
}

interface FilterFieldProps {
  filter: Filter<string>;
  value: string;
  onChange: (value: string) => void;
}

function FilterField({ filter, value, onChange }: FilterFieldProps) {
  const { t } = useTranslation('console-tables');
  const field = { label: filter.label, value, onChange };
  switch (filter.kind) {
    case 'choice':
      return (
        <SelectField
          {...field}
          options={filter.options}
          placeholder={t('any')}
          onChange={(event) => onChange(event.target.value)}
        />
      );
    case 'text':
      return <TypedFilter {...field} parse={filter.parse} />;
    case 'date':
      return <DateFilter {...field} />;
    case 'linked':
      return null;
  }
}

function shownValue(filter: Filter<string>, value: string): string {
  switch (filter.kind) {
    case 'choice':
      return filter.options.find((option) => option.value === value)?.label ?? value;
    case 'text':
      return value;
    case 'date':
      return formatDate(value, currentLanguage());
    case 'linked':
      return filter.shown;
  }
}

interface Chip<Name extends string> {
  name: Name;
  text: string;
}

/** Every filter in force, each with a way to take it off. `others` have their fields elsewhere. */
export function FilterChips<Name extends string, Other extends string = never>({
  filters,
  values,
  others = [],
  onChange,
}: Omit<FiltersProps<Name>, 'onChange'> & {
  others?: Chip<Other>[];
  onChange: FiltersProps<Name | Other>['onChange'];
}) {
  const { t } = useTranslation('console-tables');
  const chipOf = (filter: Filter<Name>) => ({
    name: filter.name,
    text: `${filter.label}: ${shownValue(filter, String(values[filter.name]))}`,
  });
  const chips = [...filters.filter(({ name }) => values[name] != null).map(chipOf), ...others];
  if (chips.length === 0) return null;
  const remove = (names: (Name | Other)[]) => onChange(changing(names, ''));

  return (
    <div className={styles.chips} role="group" aria-label={t('applied')}>
      {chips.map(({ name, text }) => (
        <button
          key={name}
          type="button"
          className={styles.chip}
          aria-label={t('remove', { filter: text })}
          onClick={() => remove([name])}
        >
          {text}
          <X />
        </button>
      ))}
      <Button variant="ghost" size="small" onClick={() => remove(chips.map(({ name }) => name))}>
        {t('clear')}
      </Button>
    </div>
  );
}

export function UnreadableAddress() {
  const { t } = useTranslation('console-tables');
  return <Notice tone="warning">{t('unreadable')}</Notice>;
}
