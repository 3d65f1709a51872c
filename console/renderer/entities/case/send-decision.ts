import { CallError } from '#shared/contracts/client.ts';
import type { DecisionReceipt } from '#shared/contracts/records/review-case.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';

type DecisionPath = '/admin/user/update' | '/admin/review/photos';

/** The server may or may not have done it. */
export const isInDoubt = (error: unknown) =>
  error instanceof CallError && (error.mayHaveHappened || error.code === 'UNAVAILABLE');

/** Refusals that the server makes only after it has looked for an earlier copy of the decision. */
const settlesDoubt = (error: unknown) =>
  failedWith(error, 'STALE_VERSION', 'DECISION_NOT_ALLOWED', 'VALIDATION_FAILED', 'NOT_FOUND');

/** Decisions whose answer was lost, by what was sent. */
const inDoubt = new Map<string, { clientId: string; error: unknown }>();

async function sendOnce<P extends DecisionPath>(
  path: P,
  ruling: Input<P>,
): Promise<DecisionReceipt> {
  const key = JSON.stringify(ruling);
  const earlier = inDoubt.get(key);
  const clientId = earlier?.clientId ?? `${Date.now()}-${Math.random()}`;
  try {
    const input = { ...ruling, clientId, hold: true };
    const receipt = await api.post<DecisionPath>(path, input, { keepalive: true });
    inDoubt.delete(key);
    return receipt;
  } catch (error) {
    if (earlier && !settlesDoubt(error)) throw earlier.error;
    if (isInDoubt(error)) inDoubt.set(key, { clientId, error });
    else inDoubt.delete(key);
    throw error;
  }
}

/**
 * When the answer is lost, sending the decision again finds out what happened: the server answers
 * the first receipt if it has one. What is approved takes effect once it cannot be undone.
 */
export const sendDecision = <P extends DecisionPath>(path: P, ruling: Input<P>) =>
  sendOnce(path, ruling).catch((error: unknown) => {
    if (isInDoubt(error)) return sendOnce(path, ruling);
    throw error;
  });
