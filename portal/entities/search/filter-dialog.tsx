import { useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { clearing, type FilterName, type Filters } from '#shared/ui/filters/filters.ts';
import { useFilterForm } from '#shared/ui/filters/use-filter-form.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './filter-dialog.module.css';
import { inGroupOrder, inGroups } from './filter-groups.ts';
import { FoundCount } from './found-count.tsx';
import { MemberFilter } from './member-filter.tsx';
import { MoreFilters } from './more-filters.tsx';
import type { CountPath } from './use-count.ts';
import { useOfferedFilters } from './use-offered-filters.ts';

interface FilterDialogProps {
  filters: Filters;
  /** The call that says how many the filters find. */
  countedBy: CountPath;
  onChange: (change: Filters) => void;
  onClose: () => void;
}

export function FilterDialog({ filters, countedBy, onChange, onClose }: FilterDialogProps) {
  // Those of the controls too: a text that came later would hide the open dialog while it loads.
  const { t } = useTranslation(['portal-search', 'filters', 'profile', 'fields', 'validation']);
  const { nameOf } = useFilterLabels();
  const [chosen, setChosen] = useState(filters);
  const form = useFilterForm(chosen, (change) => setChosen((all) => ({ ...all, ...change })));
  const { offered, later } = useOfferedFilters(filters);
  const { first, more } = inGroups(offered);

  function finish(change: Filters) {
    onChange(change);
    onClose();
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (form.filters) return finish(form.filters);
    const { currentTarget } = event;
    flushSync(() => form.settle());
    const faulty = currentTarget.querySelector<HTMLElement>('[aria-invalid]');
    faulty?.closest('details')?.setAttribute('open', '');
    faulty?.focus();
  }

  const fieldsOf = (names: FilterName[]) => (
    <div className={styles.fields}>
      {names.map((name) => (
        <MemberFilter key={name} form={form} name={name} />
      ))}
    </div>
  );

  return (
    <Dialog open wide title={t('filters')} onClose={onClose}>
      <form noValidate className={styles.form} onSubmit={submit}>
        {fieldsOf(first)}
        <MoreFilters groups={more} filters={form.filters ?? chosen} fieldsOf={fieldsOf} />
        {later.length > 0 && (
          <Notice>
            {t('filters:afterApproval', {
              list: inGroupOrder(later).slice(0, 4).map(nameOf).join(', '),
            })}
          </Notice>
        )}
        <DialogActions>
          <FoundCount path={countedBy} filters={form.filters} />
          <Button variant="secondary" onClick={() => finish(clearing(offered))}>
            {t('clearAll')}
          </Button>
          <Button type="submit">{t('apply')}</Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
