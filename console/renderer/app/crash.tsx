import { useRouteError } from 'react-router-dom';
import { ErrorState } from '#shared/ui/error-state.tsx';

export function Crash() {
  return <ErrorState heading="h1" error={useRouteError()} onRetry={() => location.reload()} />;
}
