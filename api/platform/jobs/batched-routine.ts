import type { Services } from '../services.ts';
import type { Runnable } from './job.ts';

/**
 * A routine that does one batch a turn, and returns whether more is due. However much has piled up,
 * other jobs get their turn, and the server can stop.
 */
export function defineBatchedRoutine(
  kind: string,
  every: number,
  runBatch: (app: Services) => Promise<boolean>,
): Runnable {
  return {
    kind,
    routine: true,
    run: async (app) => ({ againIn: (await runBatch(app)) ? 0 : every }),
  };
}
