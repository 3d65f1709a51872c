import type { Path, PostPath } from './table.ts';

export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/**
 * The calls that take an `Idempotency-Key`. They are listed apart from the table, of which the
 * front ends import only the types. Each runs wholly inside one transaction, so it must not use
 * the network, set a cookie, or count a wrong guess.
 */
const DONE_ONCE: readonly Path[] = [
  '/report/create',
  '/complaint/create',
  '/candidate/answer',
  '/user/appeal',
  '/user/sendEmailConfirmation',
  '/user/candidates/add',
  '/user/savedSearches/add',
  '/user/biodata/links/create',
  '/user/consents/candidateLink',
  '/admin/authenticator/confirm',
  '/admin/staff/create',
  '/admin/staff/reset',
  '/admin/user/create',
  '/admin/drafts/accept',
  '/admin/user/edit',
  '/admin/user/addNote',
  '/admin/user/logCall',
  '/admin/user/confirmPhone',
  '/admin/user/inviteByEmail',
  '/admin/user/inviteByPhone',
  '/admin/user/signInCode',
  '/admin/confirmations/answer',
  '/admin/payments/record',
  '/admin/plans/save',
  '/admin/introductions/create',
  '/admin/reports/resolve',
  '/admin/complaints/close',
  '/admin/site/save',
  '/admin/site/words/save',
  '/admin/site/stories/save',
  '/admin/ownFields/save',
  '/admin/castes/save',
  '/admin/castes/remove',
] satisfies PostPath[];

export const isDoneOnce = (path: Path): boolean => DONE_ONCE.includes(path);
