import type { FollowUpReason } from '#shared/domain/follow-ups.ts';
import type { Letter } from '#api/platform/mail/send-mail.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import type { Member } from '../members/model.ts';

/** What the command knew, beside the member as they are when the event is sent or shown. */
type Moment<Facts> = Facts & { member: Member; now: number };

export type Channel = 'push' | 'email' | 'sms';

/** News goes by one channel: the first, in the member's order, that reaches them. */
export interface NewsRules<Facts> {
  /** The channels that may carry it besides email. */
  also: Exclude<Channel, 'email'>[];
  /** The text of its push, and the page that this opens. */
  says: keyof TextNamespaces['api-mail']['push']['says'];
  page: string | ((facts: Facts) => string);
  /** The office is asked to ring the member if no channel reaches them. */
  followUp?: FollowUpReason;
  /** Its letter is a receipt or a formal notice, and goes whatever the member has chosen. */
  emailFirst?: true;
  /**
   * It only asks them to come and look. So it is dropped once they have, a member may turn it off,
   * and email and SMS carry one of its kind a day unless the member visits in between.
   */
  nudge?: true;
  /** Milliseconds before it first goes. */
  delay?: number;
}

export interface MemberEvent<Facts> {
  /** Of a `notification`, this may read only `aboutId`, `topic` and `detail`. */
  isTrue: (moment: Moment<Facts>) => boolean;
  letter?: Letter | ((moment: Moment<Facts>) => Letter);
  /** Without this, the letter is the only channel. */
  news?: NewsRules<Facts>;
  /** Otherwise the letter is dropped once its notification has been retracted or is hidden. */
  letterOutlivesNotification?: true;
  /** Values for the letter's text, beside those facts that are strings. */
  values?: (moment: Moment<Facts>) => Record<string, string>;
  /** The letter is dropped once this token has been used, replaced or has expired. */
  mailedToken?: (facts: Facts) => string;
  /** Caps the letters to one member, or with `per`, those on one subject. */
  letterLimit?: { limit: Limit; per?: (facts: Facts) => number };
  /** Whether it also goes to the address on record of someone who has no sign-in. */
  beforeConsent?: true;
  /** It concerns every candidate on the sign-in alike, so its letter names none. */
  aboutSignIn?: true;
}

/** Written to the address that the member had when it happened, and has no longer. */
export interface FormerAddressEvent {
  formerAddress: true;
  /** `holder` is whoever has that address now. */
  isTrue: (moment: { holder: Member | undefined; memberId: number }) => boolean;
  letter: Letter;
}

/** `Facts` are stored with the job as JSON, so a later version must still read them. */
export const event = <Facts = object>(entry: MemberEvent<Facts>) => entry;

/** An event that is also listed among the member's notifications. */
export const notification = <Facts>(entry: MemberEvent<Facts>) => ({ ...entry, listed: true });

export const toFormerAddress = (entry: Omit<FormerAddressEvent, 'formerAddress'>) =>
  ({ ...entry, formerAddress: true }) satisfies FormerAddressEvent;
