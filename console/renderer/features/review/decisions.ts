import { createStore } from 'zustand';
import {
  rememberDecision,
  type Outcome,
} from '#console/renderer/entities/case/recent-decisions.ts';
import { keepRefusal } from '#console/renderer/entities/case/refusals.ts';
import type { DecisionReceipt, ReviewCase } from '#shared/contracts/records/review-case.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import type { Queue } from './queue.ts';

interface Decision {
  about: ReviewCase;
  verdict: Outcome;
  send: () => Promise<DecisionReceipt>;
}

interface FailedDecision extends Decision {
  error: unknown;
  /** The case as it is now, or null if the member is gone. */
  fresh: ReviewCase | null;
}

interface DecisionsState {
  /** The case that an undo would bring back. */
  lastDecided?: ReviewCase;
  /** Decisions that the server did not take, or did not answer, until the reviewer has seen each. */
  failedDecisions: FailedDecision[];
  sending: number;
}

function refetch(about: ReviewCase): Promise<ReviewCase | null> {
  return api
    .post('/admin/user/get', { userId: about.member.id }, { readOnly: true })
    .catch((error: unknown) => (failedWith(error, 'NOT_FOUND') ? null : about));
}

/** The screen moves on at once and the server is told meanwhile. This keeps track of how that went. */
export class Decisions {
  readonly store = createStore<DecisionsState>(() => ({
    failedDecisions: [],
    sending: 0,
  }));

  constructor(
    private readonly queue: Queue,
    private readonly staffId: string,
  ) {}

  make(decision: Decision): void {
    const { about, verdict } = decision;
    const sending = decision.send();
    rememberDecision({ staffId: this.staffId, member: about.member, verdict }, sending);
    void this.#follow(decision, sending);
    this.store.setState({ lastDecided: about });
    this.queue.setAside(about);
  }

  retry(failedDecision: FailedDecision): void {
    this.#dismiss(failedDecision);
    this.make(failedDecision);
  }

  reopen(failedDecision: FailedDecision): void {
    this.#dismiss(failedDecision);
    if (failedDecision.fresh) this.queue.show(failedDecision.fresh);
  }

  /** The page is gone, so the frame takes over what the reviewer has not answered. */
  handOver(): void {
    for (const { about, error } of this.store.getState().failedDecisions)
      keepRefusal({ member: about.member, error });
    this.store.setState({ failedDecisions: [] });
  }

  #dismiss(failedDecision: FailedDecision) {
    this.store.setState(({ failedDecisions }) => ({
      failedDecisions: failedDecisions.filter((other) => other !== failedDecision),
    }));
  }

  async #follow(decision: Decision, sending: Promise<DecisionReceipt>): Promise<void> {
    this.store.setState(({ sending }) => ({ sending: sending + 1 }));
    try {
      await sending;
      this.queue.settle(decision.about);
    } catch (error) {
      const failedDecision = { ...decision, error, fresh: await refetch(decision.about) };
      this.store.setState(({ failedDecisions }) => ({
        failedDecisions: [...failedDecisions, failedDecision],
      }));
      if (!this.queue.isOpen) this.handOver();
    } finally {
      this.store.setState(({ sending }) => ({ sending: sending - 1 }));
      void refreshCalls('/admin/review/backlog');
    }
  }
}
