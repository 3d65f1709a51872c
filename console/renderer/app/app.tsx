import { useEffect } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { useBrand } from '#console/renderer/common/use-brand.ts';
import { refreshSession } from '#console/renderer/common/use-staff.ts';
import { iconAddress } from '#shared/domain/icons.ts';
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

const tabIcon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
const BUILT_IN_ICON = tabIcon?.href ?? '';

export function App() {
  const { name, iconVersion } = useBrand();
  useEffect(() => {
    if (tabIcon) tabIcon.href = iconVersion ? iconAddress('tab', iconVersion) : BUILT_IN_ICON;
  }, [iconVersion]);
  return (
    <TitleSuffix value={name}>
      <RouterProvider router={router} />
    </TitleSuffix>
  );
}
