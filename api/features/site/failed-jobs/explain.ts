import type { FailureCause, JobTask } from '#shared/domain/failed-jobs.ts';

/** By the start of a job's kind. The first that fits counts. */
const TASKS: [RegExp, JobTask][] = [
  [/^mail\./, 'email'],
  [/^(sms|news)\./, 'phone'],
  [/^digest\./, 'digest'],
  [/^notices\./, 'notice'],
  [/^payment\./, 'payment'],
  [/^refund\./, 'refund'],
  [/^receipts\./, 'receipts'],
  [/^members\.remind/, 'reminders'],
  [/^(files\.erase|documents\.erase|members\.(remove|purge))/, 'erasing'],
  [/^(flags\.|review\.|files\.mask)/, 'checks'],
  [/^(listings|savedSearches)\./, 'search'],
  [/^invitations\./, 'invitations'],
  [/^drafts\.givePhotos/, 'draftPhotos'],
];

export const taskOf = (kind: string): JobTask =>
  TASKS.find(([pattern]) => pattern.test(kind))?.[1] ?? 'upkeep';

const CAUSES: [RegExp, FailureCause][] = [
  [/SMTP_URL is not set/, 'mailNotSetUp'],
  [/mail server did not take it: (ENOAUTH|EAUTH|.* 53[045])/, 'mailSignIn'],
  [/mail server did not take it: EENVELOPE 5/, 'mailAddress'],
  [/mail server did not take it: (EENVELOPE|EMESSAGE|.* \d{3})/, 'mailRefused'],
  [/mail server did not take it/, 'mailUnreachable'],
  [/ENOSPC|EDQUOT|EFBIG|_FULL/, 'diskFull'],
  [/STORE_|EACCES|EPERM|EROFS|EISDIR|EIO\b/, 'storage'],
  [/SQLITE_|\bER_|Knex|DBError|Deadlock|Lock wait|Connection lost/, 'database'],
];

/** An error's own words may quote a query or an address, so only this reaches the console. */
export const causeOf = (lastError: string | null): FailureCause =>
  CAUSES.find(([pattern]) => pattern.test(lastError ?? ''))?.[1] ?? 'unknown';
