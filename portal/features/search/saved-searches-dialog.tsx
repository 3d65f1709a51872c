import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CountBadge } from '#portal/common/count-badge.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { joinFacts } from '#portal/entities/profile/use-summary.ts';
import { useAction } from '#portal/common/use-action.ts';
import { fieldErrorOrFailure, useSubmit } from '#shared/ui/use-submit.ts';
import type { Output } from '#shared/contracts/table.ts';
import { LONGEST_SEARCH_NAME } from '#shared/domain/staying-in-touch.ts';
import { api } from '#shared/ui/api.ts';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls, useGet } from '#shared/ui/use-call.ts';
import { useDraft } from '#shared/ui/use-draft.ts';
import styles from './saved-searches.module.css';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import {
  filtersOfRequest,
  namesInForce,
  requestOf,
  type Filters,
} from '#shared/ui/filters/filters.ts';
import { useSearchQuery } from '#portal/entities/search/use-search-query.ts';

function useDescription(filters: Filters) {
  const { t } = useTranslation('portal-saved-searches');
  const { filterLabel } = useFilterLabels();
  const labels = namesInForce(filters).map((name) => filterLabel(name, filters));
  return joinFacts(...labels) || t('everyone');
}

function SavedSearch({ search }: { search: Output<'/user/savedSearches/add'> }) {
  const { t } = useTranslation('portal-saved-searches');
  const description = useDescription(filtersOfRequest(search.filters));
  const remove = useAction(async () => {
    await api.post('/user/savedSearches/remove', { searchId: search.id });
    await refreshCalls('/user/savedSearches', '/user/counts');
  });
  return (
    <li>
      <Link to={`/saved-search?id=${search.id}`}>
        <strong>
          {search.name} <CountBadge count={search.newMatches} />
        </strong>
        <small>{description}</small>
      </Link>
      <IconButton
        size="small"
        icon={<Trash2 />}
        label={t('remove', { name: search.name })}
        busy={remove.busy}
        onClick={() => remove.run()}
      />
    </li>
  );
}

function SaveForm({ onSaved }: { onSaved: () => void }) {
  const { t } = useTranslation('portal-saved-searches');
  const { filters, sort } = useSearchQuery();
  const description = useDescription(filters);
  const [name, setName] = useDraft('search name', '');
  const { busy, failure, onSubmit } = useSubmit(async () => {
    await api.post('/user/savedSearches/add', { ...requestOf(filters), sort, name });
    setName('');
    toast.success(t('saved'));
    onSaved();
  }, fieldErrorOrFailure);
  return (
    <form className={styles.form} onSubmit={onSubmit}>
      <div>
        <h3>{t('saveThis')}</h3>
        <Aside>{description}</Aside>
      </div>
      <TextField
        label={t('name')}
        placeholder={t('example')}
        maxLength={LONGEST_SEARCH_NAME}
        value={name}
        error={failure}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" busy={busy}>
        {t('save')}
      </Button>
    </form>
  );
}

export function SavedSearchesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('portal-saved-searches');
  const { data, error, mutate } = useGet('/user/savedSearches', {}, { dedupingInterval: 0 });

  function list() {
    if (!data) return <LoadingOrError error={error} onRetry={mutate} skeleton="3rem" />;
    if (data.searches.length === 0) return <Aside>{t('empty')}</Aside>;
    return (
      <ul className={styles.list}>
        {data.searches.map((search) => (
          <SavedSearch key={search.id} search={search} />
        ))}
      </ul>
    );
  }

  return (
    <Dialog open title={t('title')} onClose={onClose}>
      {list()}
      <SaveForm onSaved={onClose} />
    </Dialog>
  );
}
