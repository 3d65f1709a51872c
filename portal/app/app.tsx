import { StrictMode } from 'react';
import { RouterProvider, type DataRouter } from 'react-router-dom';
import { SettingsContext, type Settings } from '#portal/common/use-site.ts';
import { TitleSuffix } from '#shared/ui/use-page-title.ts';

export function App({ router, settings }: { router: DataRouter; settings: Settings }) {
  return (
    <StrictMode>
      <SettingsContext value={settings}>
        <TitleSuffix value={settings.facts.name}>
          <RouterProvider router={router} />
        </TitleSuffix>
      </SettingsContext>
    </StrictMode>
  );
}

/** Settles once the first page's code has arrived. */
export function routerReady(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) return resolve();
    const stop = router.subscribe(({ initialized }) => {
      if (!initialized) return;
      stop();
      resolve();
    });
  });
}
