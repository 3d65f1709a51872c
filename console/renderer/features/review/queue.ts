import { createStore } from 'zustand';
import { releaseClaim } from '#console/renderer/entities/case/claims.ts';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import type { ReviewQueue } from '#shared/domain/review.ts';
import { api } from '#shared/ui/api.ts';

/** The case on screen and one claimed ahead, so that a key never waits for the server. */
const LINEUP = 2;
/** The most that the server takes. */
const MAX_SKIP = 200;

interface QueueState {
  /** Claimed cases. The first is on screen. */
  lineup: ReviewCase[];
  skipped: string[];
  /** The server had nothing more when it was last asked. */
  exhausted: boolean;
  error?: unknown;
}

const idOf = ({ member }: ReviewCase) => member.id;

/** One reviewer's place in a queue: which cases they hold, and which they have passed over. */
export class Queue {
  readonly store = createStore<QueueState>(() => ({ lineup: [], skipped: [], exhausted: false }));
  /** Off the screen, but still waiting as far as the server knows. */
  readonly #unsettled = new Set<string>();
  #open = false;
  #filling = false;

  constructor(private readonly name: ReviewQueue) {}

  get isOpen(): boolean {
    return this.#open;
  }

  open(): void {
    this.#open = true;
    void this.fill();
  }

  close(): void {
    this.#open = false;
    for (const id of this.#heldIds()) releaseClaim(id);
    this.store.setState({ lineup: [], exhausted: false });
  }

  async fill(): Promise<void> {
    if (this.#filling) return;
    this.#filling = true;
    try {
      while (this.#open && this.#heldIds().length < LINEUP && (await this.#claimNext()));
    } catch (error) {
      this.store.setState({ error });
    } finally {
      this.#filling = false;
    }
  }

  /** Keeps the claims alive. A lost case is dropped, or shows a notice if it is on screen. */
  async renew(): Promise<void> {
    await Promise.allSettled(this.#heldIds().map((userId) => this.#renew(userId)));
    await this.fill();
  }

  skip(reviewCase: ReviewCase): void {
    const id = idOf(reviewCase);
    this.store.setState(({ skipped }) => ({ skipped: [...skipped, id] }));
    releaseClaim(id);
    this.#remove(id);
  }

  unskipAll(): void {
    this.store.setState({ skipped: [], exhausted: false });
    void this.fill();
  }

  /** Moves on while the case's decision is on its way. It stays out until `settle` or `show`. */
  setAside(reviewCase: ReviewCase): void {
    this.#unsettled.add(idOf(reviewCase));
    this.#remove(idOf(reviewCase));
  }

  settle(reviewCase: ReviewCase): void {
    this.#unsettled.delete(idOf(reviewCase));
  }

  /** Puts a case back on screen, ahead of the others. */
  show(reviewCase: ReviewCase): void {
    if (!this.#open) return;
    const id = idOf(reviewCase);
    this.settle(reviewCase);
    this.store.setState(({ lineup }) => ({
      lineup: [reviewCase, ...lineup.filter((other) => idOf(other) !== id)],
    }));
    void this.renew();
  }

  /** Shows a case whose decision was undone. Returns false for one that is not this queue's. */
  takeBack(reviewCase: ReviewCase): boolean {
    const { status, photosSubmittedAt } = reviewCase.member;
    const belongs = this.name === 'profiles' ? status === 'PENDING' : photosSubmittedAt !== null;
    if (belongs) this.show(reviewCase);
    return belongs;
  }

  #heldIds() {
    return this.store.getState().lineup.map(idOf);
  }

  #remove(id: string) {
    this.store.setState(({ lineup }) => ({ lineup: lineup.filter((held) => idOf(held) !== id) }));
    void this.fill();
  }

  async #claimNext(): Promise<boolean> {
    const { skipped } = this.store.getState();
    const skip = [...skipped, ...this.#unsettled, ...this.#heldIds()].slice(-MAX_SKIP);
    const { case: next } = await api.post('/admin/review/next', { queue: this.name, skip });
    this.store.setState({ exhausted: next === null, error: undefined });
    if (!next) return false;
    if (!this.#open) releaseClaim(idOf(next));
    else if (!this.#heldIds().includes(idOf(next)))
      this.store.setState(({ lineup }) => ({ lineup: [...lineup, next] }));
    return true;
  }

  async #renew(userId: string) {
    const { claim } = await api.post('/admin/review/claim', { userId });
    this.store.setState(({ lineup }) => ({
      lineup: lineup.flatMap((held, place) => {
        if (idOf(held) !== userId) return held;
        return place === 0 || claim?.mine ? { ...held, claim } : [];
      }),
    }));
  }
}
