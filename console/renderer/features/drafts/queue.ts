import type { QueuedDraft } from '#shared/contracts/calls/drafts.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';

/** While the server is reading, in milliseconds. */
export const LOOK_EVERY = 2000;

export const QUEUE_PATH = '/admin/biodatas';
export const checkPath = (id?: string) => `${QUEUE_PATH}/check${id ? `?id=${id}` : ''}`;

export const refreshDrafts = () => refreshCalls('/admin/drafts', '/admin/today/counts');

export const originOf = ({ fileName, sent }: QueuedDraft) =>
  [fileName, sent].filter(Boolean).join(' · ');

/** Names what a clerk has typed into a draft's form. */
export const sourceOf = ({ id }: QueuedDraft) => `draft ${id}`;
