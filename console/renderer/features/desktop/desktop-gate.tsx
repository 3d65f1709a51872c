import { lazy, Suspense, type ReactNode } from 'react';
import { desktop } from '#console/renderer/common/desktop.ts';
import { Spinner } from '#shared/ui/loading.tsx';

const ConnectionGate = lazy(async () => ({
  default: (await import('./connection-gate.tsx')).ConnectionGate,
}));

/** In the app, holds the console back until a server answers. In a browser it does nothing. */
export function DesktopGate({ children }: { children: ReactNode }) {
  if (!desktop) return children;
  return (
    <Suspense fallback={<Spinner page />}>
      <ConnectionGate bridge={desktop}>{children}</ConnectionGate>
    </Suspense>
  );
}
