import { Navigate, useLocation, useMatch } from 'react-router-dom';
import { useSession } from '#console/renderer/common/use-staff.ts';
import { SignInPage } from '#console/renderer/features/sign-in/sign-in-page.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Frame } from './frame.tsx';

/** Sends a visitor to sign in at /admin, and afterwards on to the page that they asked for. */
export function RequireSignIn() {
  const { data, error, mutate } = useSession();
  const location = useLocation();
  const atSignIn = useMatch('/admin') !== null;

  if (!data)
    return (
      <main>
        <LoadingOrError heading="h1" error={error} onRetry={mutate} />
      </main>
    );
  if (!atSignIn)
    return data.staff ? (
      <Frame key={data.staff.id} signedIn={data.staff} />
    ) : (
      <Navigate replace to="/admin" state={location.pathname + location.search} />
    );
  if (!data.staff) return <SignInPage />;
  const wanted: unknown = location.state;
  return <Navigate replace to={typeof wanted === 'string' ? wanted : '/admin/home'} />;
}
