import { useTranslation } from 'react-i18next';
import { Page } from '#console/renderer/common/page.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { CastesCard } from './castes-card.tsx';
import { FieldsCard } from './fields-card.tsx';

export function AdditionsPage() {
  // The dialogs' texts are loaded with the page, so that opening one does not blank it.
  const { t } = useTranslation([
    'console-additions',
    'member-columns',
    'profile',
    'choices',
    'validation',
  ]);
  const { data, error, mutate } = useGet('/site/additions', {});
  if (!data) return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
  return (
    <Page width="narrow" title={t('title')} lead={t('lead')}>
      <FieldsCard fields={data.fields} />
      <CastesCard castes={data.castes} />
    </Page>
  );
}
