import { ChevronDown } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import type { FilterName, Filters } from '#shared/ui/filters/filters.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import styles from './filter-dialog.module.css';
import type { inGroups } from './filter-groups.ts';

interface MoreFiltersProps {
  groups: ReturnType<typeof inGroups>['more'];
  filters: Filters;
  fieldsOf: (names: FilterName[]) => ReactNode;
}

/** The groups behind one button. A closed group says which of its filters are in force. */
export function MoreFilters({ groups, filters, fieldsOf }: MoreFiltersProps) {
  const { t } = useTranslation('filters');
  const { nameOf, filterLabel } = useFilterLabels();
  const inForce = (names: FilterName[]) => names.filter((name) => filters[name]?.length);
  const [openAtFirst] = useState(() =>
    groups.filter(({ names }) => inForce(names).length > 0).map(({ group }) => group),
  );
  // A group's controls are made when it first opens: its lists are long, and a phone is slow.
  const [opened, setOpened] = useState(openAtFirst);
  const [shown, setShown] = useState(openAtFirst.length > 0);
  const section = useRef<HTMLElement>(null);

  function show() {
    flushSync(() => setShown(true));
    section.current?.querySelector('summary')?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }

  if (groups.length === 0) return null;
  if (!shown)
    return (
      <Button variant="secondary" icon={<ChevronDown />} onClick={show}>
        {t('more')}
      </Button>
    );
  return (
    <section ref={section} className={styles.more}>
      <h3>{t('more')}</h3>
      <small>{t('unanswered')}</small>
      {groups.map(({ group, names }) => (
        <details
          key={group}
          open={openAtFirst.includes(group)}
          onToggle={() => setOpened((all) => [...new Set([...all, group])])}
        >
          <summary>
            <span>
              <strong>{t(`group.${group}`)}</strong>
              {inForce(names).map((name) => (
                <small key={name} className={styles.inForce}>
                  {filterLabel(name, filters)}
                </small>
              ))}
              {inForce(names).length === 0 && <small>{names.map(nameOf).join(', ')}</small>}
            </span>
            <ChevronDown />
          </summary>
          {opened.includes(group) && fieldsOf(names)}
        </details>
      ))}
    </section>
  );
}
