/** The interests between two members, as the viewer sees them. */
export const INTEREST_STATUSES = [
  'none',
  'sent',
  'received',
  'accepted',
  'declined',
  'youDeclined',
  /** The viewer's last interest was taken back or ended, and it is too soon for another. */
  'withdrawn',
] as const;
export type InterestStatus = (typeof INTEREST_STATUSES)[number];

export const INTEREST_BOXES = ['received', 'sent', 'accepted'] as const;
export type InterestBox = (typeof INTEREST_BOXES)[number];

/** Between two interests to the same member, so that no one can pester by resending. */
export const DAYS_BETWEEN_INTERESTS = 30;

export const LONGEST_INTEREST_NOTE = 300;
export const LONGEST_MESSAGE = 2000;

/** How long the other side keeps a conversation with a deleted account, and may report it. */
export const KEPT_CONVERSATION_DAYS = 90;
