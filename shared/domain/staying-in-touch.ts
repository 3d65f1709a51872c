/** What one member did that another is told of. */
export const MEMBER_NEWS = [
  'interestReceived',
  'interestAccepted',
  'photosAsked',
  'photosGranted',
] as const;
export type MemberNews = (typeof MEMBER_NEWS)[number];

export const NOTIFICATION_KINDS = [
  ...MEMBER_NEWS,
  'newMatches',
  'introduced',
  'renewalDue',
  'membershipEnded',
  'paidNotDue',
  'refunded',
  'notice',
] as const;

/** The channel that news tries first. `pushOnly` also wants no other for interests and messages. */
export const NEWS_CHOICES = ['auto', 'email', 'sms', 'pushOnly'] as const;
export type NewsChoice = (typeof NEWS_CHOICES)[number];

/** Hours on the member's own clock, between which no push or SMS with news is sent. */
export const QUIET_HOURS = { from: 22, until: 7 };

/** Counting stops here, and a badge says "99+". */
export const MOST_COUNTED = 100;
export const MOST_SAVED_SEARCHES = 10;
export const LONGEST_SEARCH_NAME = 40;
export const LONGEST_FAVOURITE_NOTE = 1000;
export const MOST_COMPARED = 3;
/** For how long visits and notifications are kept. */
export const NEWS_DAYS = 90;

export const MEETING_PLACES = ['here', 'elsewhere'] as const;
export type MeetingPlace = (typeof MEETING_PLACES)[number];
