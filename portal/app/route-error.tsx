import { useEffect, useState } from 'react';
import { useRouteError } from 'react-router-dom';
import { CallError } from '#shared/contracts/client.ts';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { useOnline } from '#shared/ui/use-online.ts';

const RELOADED_AT = 'sobat_reloaded_at';
const LEAST_MS_BETWEEN_RELOADS = 10_000;

/** Browsers have no error class for this, and each words it differently. */
const isMissingFile = (error: unknown) =>
  error instanceof Error && /imported module|module script|preload CSS/i.test(error.message);

function mayReload(): boolean {
  try {
    return Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) > LEAST_MS_BETWEEN_RELOADS;
  } catch {
    return false;
  }
}

/**
 * A tab that was open during a deployment asks for files that are gone. Loading the address afresh
 * mends that, as it does a page that was opened while the connection was down.
 */
export function RouteError() {
  const error = useRouteError();
  const online = useOnline();
  const [allowed] = useState(mayReload);
  const reloading = isMissingFile(error) && online && allowed;

  useEffect(() => {
    if (!reloading) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  }, [reloading]);

  if (reloading) return <Spinner page />;
  return (
    <ErrorState
      heading="h1"
      error={isMissingFile(error) ? new CallError(0) : error}
      onRetry={() => location.reload()}
    />
  );
}
