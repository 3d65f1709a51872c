import { createStore } from 'zustand';
import { keepRefusal } from '#console/renderer/common/case/refusals.ts';
import type { ReviewCase, Verdict } from '#shared/contracts/records/review-case.ts';
import { UNDO_SECONDS } from '#shared/domain/review.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import type { Queue } from './queue.ts';

interface Decision {
  about: ReviewCase;
  verdict: Verdict;
  /** Tells the server, and answers with the id to undo it by. */
  send: () => Promise<{ decisionId: string }>;
}

export interface Made extends Decision {
  undoUntil: number;
  /** Undefined if it failed. */
  id: Promise<string | undefined>;
}

interface Setback extends Decision {
  error: unknown;
  /** The case as it is now, or null if the member is gone. */
  fresh: ReviewCase | null;
}

interface DecisionsState {
  /** Oldest first. */
  made: Made[];
  /** Decisions that the server did not take, until the reviewer has seen each. */
  setbacks: Setback[];
  sending: number;
  undoing: boolean;
}

function refetch(about: ReviewCase): Promise<ReviewCase | null> {
  return api
    .post('/admin/user/get', { userId: about.member.id })
    .catch((error: unknown) => (failedWith(error, 'NOT_FOUND') ? null : about));
}

/** The screen moves on at once and the server is told meanwhile. This keeps track of how that went. */
export class Decisions {
  readonly store = createStore<DecisionsState>(() => ({
    made: [],
    setbacks: [],
    sending: 0,
    undoing: false,
  }));

  constructor(private readonly queue: Queue) {}

  make(decision: Decision): void {
    const now = Date.now();
    const latest = { ...decision, undoUntil: now + UNDO_SECONDS * 1000, id: this.#send(decision) };
    this.store.setState(({ made }) => ({
      made: [...made.filter(({ undoUntil }) => undoUntil > now), latest],
    }));
    this.queue.setAside(decision.about);
  }

  async undo(made: Made): Promise<void> {
    this.store.setState({ undoing: true });
    try {
      const decisionId = await made.id;
      if (decisionId) this.queue.show(await api.post('/admin/review/undo', { decisionId }));
      this.#forget(made);
    } catch (error) {
      if (failedWith(error, 'UNDO_TOO_LATE', 'STALE_VERSION', 'NOT_FOUND')) this.#forget(made);
      throw error;
    } finally {
      this.store.setState({ undoing: false });
      void refreshCalls('/admin/review/backlog');
    }
  }

  retry(setback: Setback): void {
    this.#dismiss(setback);
    this.make(setback);
  }

  reopen(setback: Setback): void {
    this.#dismiss(setback);
    if (setback.fresh) this.queue.show(setback.fresh);
  }

  /** The page is gone, so the frame takes over what the reviewer has not answered. */
  handOver(): void {
    for (const { about, error } of this.store.getState().setbacks)
      keepRefusal({ member: about.member, error });
    this.store.setState({ setbacks: [] });
  }

  #dismiss(setback: Setback) {
    this.store.setState(({ setbacks }) => ({
      setbacks: setbacks.filter((other) => other !== setback),
    }));
  }

  #forget({ send }: Decision) {
    this.store.setState(({ made }) => ({ made: made.filter((other) => other.send !== send) }));
  }

  async #send(decision: Decision): Promise<string | undefined> {
    this.store.setState(({ sending }) => ({ sending: sending + 1 }));
    try {
      const { decisionId } = await decision.send();
      this.queue.settle(decision.about);
      return decisionId;
    } catch (error) {
      this.#forget(decision);
      const setback = { ...decision, error, fresh: await refetch(decision.about) };
      this.store.setState(({ setbacks }) => ({ setbacks: [...setbacks, setback] }));
      if (!this.queue.isOpen) this.handOver();
      return undefined;
    } finally {
      this.store.setState(({ sending }) => ({ sending: sending - 1 }));
      void refreshCalls('/admin/review/backlog');
    }
  }
}
