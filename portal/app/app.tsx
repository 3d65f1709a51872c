import { StrictMode } from 'react';
import { useRoutes, type RouteObject } from 'react-router-dom';
import { SettingsContext, type Settings } from '#portal/common/use-site.ts';
import { TitleSuffix } from '#shared/ui/use-page-title.ts';
import { ErrorBoundary } from './error-boundary.tsx';

/**
 * Goes inside a plain router: the data router would add 20 KB to every first visit. Nothing here
 * catches a suspended page, so the screen stays as it is until the next page's code and texts arrive.
 */
export function App({ routes, settings }: { routes: RouteObject[]; settings: Settings }) {
  return (
    <StrictMode>
      <SettingsContext value={settings}>
        <TitleSuffix value={settings.facts.name}>
          <ErrorBoundary>{useRoutes(routes)}</ErrorBoundary>
        </TitleSuffix>
      </SettingsContext>
    </StrictMode>
  );
}
