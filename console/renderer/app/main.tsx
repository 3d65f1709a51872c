import '#shared/ui/styles/base.css';
import type { ResourceKey } from 'i18next';
import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { startTheme } from '#console/renderer/common/theme.ts';
import { DesktopGate } from '#console/renderer/features/desktop/desktop-gate.tsx';
import { reportAbandonedRequests } from '#console/renderer/features/desktop/report-abandoned.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import { startTexts } from '#shared/ui/texts.ts';
import { prepareToasts } from '#shared/ui/toast.ts';
import { App } from './app.tsx';

reportAbandonedRequests();
startTheme();
prepareToasts();
await startTexts(async () =>
  import.meta.glob<ResourceKey>(['../../../shared/i18n/*/*.json', '!**/{api,portal}-*.json'], {
    import: 'default',
  }),
);

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Suspense fallback={<Spinner page />}>
      <DesktopGate>
        <App />
      </DesktopGate>
    </Suspense>
  </StrictMode>,
);
