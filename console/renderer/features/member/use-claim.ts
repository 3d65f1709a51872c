import { useEffect } from 'react';
import { releaseClaim, RENEW_CLAIM_MS } from '#console/renderer/entities/case/claims.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { Claim, ReviewCase } from '#shared/contracts/records/review-case.ts';
import { usePost } from '#shared/ui/use-call.ts';

/** Keeps the queue from giving a waiting profile to someone else while its page is open. */
export function useClaim({ member, claim }: ReviewCase): Claim | null {
  const userId = member.id;
  const waiting = useStaff().hold === null && member.status === 'PENDING';
  const { data } = usePost('/admin/review/claim', waiting ? { userId } : null, {
    refreshInterval: RENEW_CLAIM_MS,
    dedupingInterval: 0,
  });

  useEffect(() => {
    const release = () => releaseClaim(userId);
    if (!data?.claim?.mine) return;
    addEventListener('pagehide', release);
    return () => {
      removeEventListener('pagehide', release);
      release();
    };
  }, [userId, data?.claim?.mine]);

  return data ? data.claim : claim;
}
