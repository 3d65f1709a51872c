import { useCallback, useEffect, useState } from 'react';
import type { Bridge, Connection } from '#console/bridge.ts';
import { useCommands } from './use-commands.ts';

const RETRY_MS = 5_000;
/** A server that is upgraded during the day may stop accepting this version. */
const RECHECK_MS = 5 * 60_000;

interface Checked {
  connection?: Connection;
  /** The console has been on screen, so it may hold work that is not saved yet. */
  wasReady: boolean;
}

export function useConnection(bridge: Bridge) {
  const [{ connection, wasReady }, setChecked] = useState<Checked>({ wasReady: false });

  const recheck = useCallback(
    () =>
      bridge.checkConnection().then((connection) => {
        const ready = connection.state === 'ready';
        setChecked((before) => ({ connection, wasReady: before.wasReady || ready }));
      }),
    [bridge],
  );

  useEffect(() => {
    const wait = connection?.state === 'unreachable' ? RETRY_MS : RECHECK_MS;
    const timer = setTimeout(() => void recheck(), connection ? wait : 0);
    return () => clearTimeout(timer);
  }, [connection, recheck]);

  const ready = connection?.state === 'ready';
  useEffect(() => {
    // Makes SWR fetch again what failed meanwhile, as it does when the network comes back.
    if (ready) window.dispatchEvent(new Event('online'));
  }, [ready]);

  useCommands(({ type }) => {
    if (type === 'recheck') void recheck();
  });

  return { connection, wasReady, recheck };
}
