import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { SWRConfig, type SWRConfiguration } from 'swr';
import { useSiteName } from '#console/renderer/common/use-site-name.ts';
import { refreshSession } from '#console/renderer/common/use-staff.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { TitleSuffix } from '#shared/ui/use-page-title.ts';
import { routes } from './routes.tsx';

const router = createBrowserRouter(routes);

const fetching: SWRConfiguration = {
  // Each of these means that the sign-in is no longer what this window believes.
  onError(error) {
    const stale = failedWith(
      error,
      'SIGN_IN_REQUIRED',
      'CONSOLE_LOCKED',
      'PASSWORD_CHANGE_REQUIRED',
      'AUTHENTICATOR_REQUIRED',
      'FORBIDDEN',
    );
    if (stale) void refreshSession();
  },
};

export function App() {
  return (
    <SWRConfig value={fetching}>
      <TitleSuffix value={useSiteName()}>
        <RouterProvider router={router} />
      </TitleSuffix>
    </SWRConfig>
  );
}
