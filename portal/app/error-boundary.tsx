import { Component, useEffect, useState, type ReactNode } from 'react';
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
 * A tab that was open during a deployment asks for files that are gone. Reloading fixes that, and
 * also a page that was opened while the connection was down.
 */
function Failure({ error }: { error: unknown }) {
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

interface BoundaryProps {
  /** The children get another try when this changes. */
  resetKey?: string;
  children: ReactNode;
}

interface BoundaryState {
  resetKey?: string;
  caught?: { error: unknown };
}

export class ErrorBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { caught: { error } };
  }

  static getDerivedStateFromProps({ resetKey }: BoundaryProps, state: BoundaryState) {
    return resetKey === state.resetKey ? null : { resetKey, caught: undefined };
  }

  override render() {
    return this.state.caught ? <Failure error={this.state.caught.error} /> : this.props.children;
  }
}
