import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { useBrand } from '#console/renderer/common/use-brand.ts';
import { refreshSession } from '#console/renderer/common/use-staff.ts';
import { onCallFailure } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { TitleSuffix } from '#shared/ui/use-page-title.ts';
import { routes } from './routes.tsx';

const router = createBrowserRouter(routes);

/** Each of these means that the sign-in is no longer what this window believes. */
const SIGN_IN_CHANGED = [
  'SIGN_IN_REQUIRED',
  'CONSOLE_LOCKED',
  'PASSWORD_CHANGE_REQUIRED',
  'AUTHENTICATOR_REQUIRED',
  'FORBIDDEN',
] as const;

onCallFailure((error) => {
  if (failedWith(error, ...SIGN_IN_CHANGED)) void refreshSession();
});

export function App() {
  return (
    <TitleSuffix value={useBrand().name}>
      <RouterProvider router={router} />
    </TitleSuffix>
  );
}
