import { useId, useState, type KeyboardEvent, type Ref } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { FilterControl } from '#shared/ui/filters/filter-control.tsx';
import { namesInForce, type FilterName, type Filters } from '#shared/ui/filters/filters.ts';
import { useFilterForm } from '#shared/ui/filters/use-filter-form.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import { optionsLike } from '#shared/ui/profile/find-options.ts';
import { PickField } from '#shared/ui/profile/pick-field.tsx';

const USUAL: FilterName[] = ['age', 'marriageStatus', 'caste', 'education', 'state', 'city'];

interface ProfileFiltersProps {
  offered: FilterName[];
  filters: Filters;
  onChange: (change: Filters) => void;
  /** The box that adds a filter. */
  finder?: Ref<HTMLInputElement>;
}

/**
 * The usual filters and those in force, and a box that adds any other by its name. They go inside
 * `FilterFields`. Typed text applies on Enter or on leaving its box.
 */
export function ProfileFilters({ offered, filters, onChange, finder }: ProfileFiltersProps) {
  const { t } = useTranslation('filters');
  const { nameOf } = useFilterLabels();
  const form = useFilterForm(filters, onChange);
  const id = useId();
  const [sought, setSought] = useState('');

  // A control stays when it is emptied, as it may have the focus.
  const [shown, setShown] = useState(USUAL);
  const hidden = namesInForce(filters).filter((name) => !shown.includes(name));
  if (hidden.length > 0) setShown([...shown, ...hidden]);

  // Those that are shown come last: picking one goes to its control.
  const options = [...offered]
    .sort((a, b) => Number(shown.includes(a)) - Number(shown.includes(b)))
    .map((name) => ({ value: name, label: nameOf(name) }));

  function add(picked: string) {
    const name = offered.find((each) => each === picked) ?? optionsLike(options, picked)[0]?.value;
    if (!name) return;
    flushSync(() => {
      setSought('');
      setShown([...new Set([...shown, name])]);
    });
    document
      .getElementById(id + name)
      ?.querySelector<HTMLElement>('input, select')
      ?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.defaultPrevented) form.settle();
  }

  return (
    <>
      {shown.map((name) => (
        <div
          key={name}
          id={id + name}
          role="presentation"
          onBlur={() => form.settle()}
          onKeyDown={onKeyDown}
        >
          <FilterControl dense form={form} name={name} />
        </div>
      ))}
      <PickField
        ref={finder}
        label={t('more')}
        placeholder={t('moreExample')}
        options={options}
        value={sought}
        onChange={setSought}
        onPick={add}
      />
    </>
  );
}
