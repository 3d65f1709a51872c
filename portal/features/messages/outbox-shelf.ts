import { draftStore } from '#portal/common/draft-store.ts';
import type { Unsent } from './outbox.ts';

/** It outlives a reload, and goes when the member signs out. */
export const outboxShelf = (memberId: string) =>
  draftStore<Unsent[]>('localStorage', memberId, 'outbox');
