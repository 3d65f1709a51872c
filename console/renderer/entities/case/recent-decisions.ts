import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type {
  DecisionReceipt,
  ReviewCase,
  Verdict,
} from '#shared/contracts/records/review-case.ts';
import { UNDO_SECONDS } from '#shared/domain/review.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import { isInDoubt } from './send-decision.ts';

/** Of several changes, some may be approved and the rest rejected. */
export type Outcome = Verdict | 'MIXED';

export interface RecentDecision {
  /** The member and the version that was decided. */
  key: string;
  staffId: string;
  userId: string;
  name: string;
  verdict: Outcome;
  undoUntil: number;
  /** Missing while the decision is on its way. */
  receipt?: DecisionReceipt;
}

interface RecentState {
  /** Oldest first. */
  decisions: RecentDecision[];
  busy: boolean;
}

/** This tab's decisions that can still be undone. They outlive the page, and a reload. */
export const useRecentDecisions = create<RecentState>()(
  persist((): RecentState => ({ decisions: [], busy: false }), {
    name: 'sobat_console_undo',
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ decisions }) => ({ decisions: decisions.filter(({ receipt }) => receipt) }),
  }),
);

const inFlight = new Map<string, Promise<DecisionReceipt | undefined>>();

const update = (change: (decisions: RecentDecision[]) => RecentDecision[]) =>
  void useRecentDecisions.setState(({ decisions }) => ({ decisions: change(decisions) }));

export const forgetDecisions = (isOver: (decision: RecentDecision) => boolean) =>
  update((decisions) => decisions.filter((decision) => !isOver(decision)));

const forget = (key: string) => forgetDecisions((decision) => decision.key === key);

/** Offers Undo at once, and takes the offer back if `sending` fails. */
export function rememberDecision(
  { staffId, member, verdict }: { staffId: string; member: MemberRecord; verdict: Outcome },
  sending: Promise<DecisionReceipt>,
): void {
  const key = `${member.id} ${member.version}`;
  const undoUntil = Date.now() + UNDO_SECONDS * 1000;
  update((all) => [
    ...all,
    { key, staffId, userId: member.id, name: memberName(member), verdict, undoUntil },
  ]);
  const settled = sending.then(
    (receipt) => {
      update((all) => all.map((each) => (each.key === key ? { ...each, receipt } : each)));
      return receipt;
    },
    () => {
      forget(key);
      return undefined;
    },
  );
  inFlight.set(key, settled);
  void settled.then(() => inFlight.delete(key));
}

async function end<Result>(
  { key, receipt }: RecentDecision,
  send: (decisionId: string) => Promise<Result>,
) {
  useRecentDecisions.setState({ busy: true });
  try {
    const saved = receipt ?? (await inFlight.get(key));
    const result = saved && (await send(saved.decisionId));
    forget(key);
    return result;
  } catch (error) {
    if (failedWith(error, 'UNDO_TOO_LATE', 'STALE_VERSION', 'NOT_FOUND')) forget(key);
    throw error;
  } finally {
    useRecentDecisions.setState({ busy: false });
    void refreshMembers();
  }
}

/** Returns the case as it is again, or `undefined` if the decision was never saved. */
export const undoDecision = (decision: RecentDecision): Promise<ReviewCase | undefined> =>
  end(decision, async (decisionId) => {
    const undo = () => api.post('/admin/review/undo', { decisionId });
    try {
      return await undo();
    } catch (error) {
      if (!isInDoubt(error)) throw error;
      // A decision that is gone by now was undone by the call whose answer was lost.
      return undo().catch((again: unknown) => {
        if (!failedWith(again, 'NOT_FOUND')) throw again;
        return api.post('/admin/user/get', { userId: decision.userId }, { readOnly: true });
      });
    }
  });

export const confirmDecision = (decision: RecentDecision) =>
  end(decision, (decisionId) => api.post('/admin/review/confirm', { decisionId }));
