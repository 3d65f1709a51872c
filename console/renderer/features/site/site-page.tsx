import { useTranslation } from 'react-i18next';
import { Page } from '#console/renderer/common/page.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { LogoCard } from './logo-card.tsx';
import { SettingsForm } from './settings-form.tsx';
import { useSettings } from './use-settings.ts';

export function SitePage() {
  const { t } = useTranslation('console-site');
  const { call, adopt } = useSettings();
  if (!call.data) return <LoadingOrError heading="h1" error={call.error} onRetry={call.mutate} />;
  return (
    <Page width="narrow" title={t('title')} lead={t('lead')}>
      <LogoCard saved={call.data} adopt={adopt} />
      <SettingsForm saved={call.data} adopt={adopt} />
    </Page>
  );
}
