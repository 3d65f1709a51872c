import { CLAIM_MINUTES } from '#shared/domain/review.ts';
import { api } from '#shared/ui/api.ts';

/** Often enough that a claim outlasts a few failed renewals. */
export const RENEW_CLAIM_MS = (CLAIM_MINUTES * 60_000) / 5;

export function releaseClaim(userId: string): void {
  // A claim that could not be given up runs out by itself.
  api.post('/admin/review/release', { userId }, { keepalive: true }).catch(() => {});
}
