import { draftStore } from '#shared/ui/draft-store.ts';
import type { Unsent } from './outbox.ts';

/** It outlives a reload, and goes when the member signs out. */
export const outboxShelf = (memberId: string) =>
  draftStore<Unsent[]>('localStorage', memberId, 'outbox');
