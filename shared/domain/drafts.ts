export const DRAFT_LIMITS = {
  /** Drafts that are waiting to be read or checked, and files that could not be read. */
  queue: 1000,
  /** In one folder or ZIP. */
  files: 2000,
  /** In one chat. WhatsApp exports no more. */
  messages: 40_000,
  /** How long a draft waits to be checked. */
  days: 30,
};

/** `waiting` has yet to be read, and `ready` has yet to be checked. */
export const QUEUED_STATES = ['ready', 'waiting', 'unreadable'] as const;
export type QueuedState = (typeof QUEUED_STATES)[number];

/** What became of a biodata that was sent. `already` was sent before, and is or was in the queue. */
export const SENT_OUTCOMES = ['added', 'already', 'discarded', 'noRoom'] as const;
export type SentOutcome = (typeof SENT_OUTCOMES)[number];

/** Sound, video, contact cards and stickers, of which a chat is full. */
export const isNeverBiodata = (fileName: string) =>
  /\.(opus|ogg|m4a|aac|amr|mp3|wav|mp4|3gp|mov|gif|vcf|was)$|(^|\/)STK-|-STICKER-/i.test(fileName);

export const isTextFile = (fileName: string) => /\.txt$/i.test(fileName);
