import { LANGUAGES } from '#shared/domain/languages.ts';
import { NOTICE_KINDS } from '#shared/domain/notices.ts';
import { NOTIFICATION_KINDS } from '#shared/domain/staying-in-touch.ts';
import { anyMember, anyone, members, owners } from '../access.ts';
import type { Calls } from '../contract.ts';
import { profile } from '../records/profile.ts';
import { memberLink } from '../records/staff.ts';
import { body, optional, required, section } from '../schema/input.ts';
import { choice, exactText, opaque, paragraphs, text as line } from '../schema/kinds.ts';
import { bool, done, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { selectionFields } from './directory.ts';

const typed = section({ subject: optional(line(150)), body: optional(paragraphs(5000)) });
/** A language may be left out, or left blank. */
const draft = body({
  kind: required(choice(NOTICE_KINDS)),
  en: typed,
  hi: typed,
  mr: typed,
  /** Without it, the notice is for every member. */
  to: section(selectionFields),
});

/** How many a notice reaches, and how many it does not because they have no sign-in. */
const reach = { members: integer, unreached: integer };

const wording = record({ subject: text, body: text });
const wordings = record({ en: wording, hi: wording, mr: wording });
const notice = wording.shape({ id: text, kind: oneOf(NOTICE_KINDS), at: instant });

const fromCursor = body({ cursor: optional(opaque) });
const withToken = body({ token: required(opaque) });

export const newsCalls = {
  '/user/counts': {
    method: 'GET',
    summary: 'What waits for this member: unread notifications, interests and messages',
    access: anyMember,
    output: record({
      notifications: integer,
      interests: integer,
      messages: integer,
    }),
  },
  '/user/notifications': {
    method: 'POST',
    summary: 'Notifications of the last 90 days, newest first, twenty at a time',
    access: anyMember,
    input: fromCursor,
    output: record({
      notifications: list(
        record({
          id: text,
          kind: oneOf(NOTIFICATION_KINDS),
          /** The member who did it, if one did. */
          from: profile.nullable(),
          /** The id of the saved search, refund or notice. */
          topic: text.nullable(),
          /** The search's name, the membership's last day, the amount or the notice's title. */
          detail: text.nullable(),
          at: instant,
          read: bool,
        }),
      ),
      nextCursor: text.nullable(),
    }),
  },
  '/user/notifications/read': {
    method: 'POST',
    summary: 'Mark as read the notification whose id is `through`, and all older ones',
    access: anyMember,
    input: body({ through: required(opaque) }),
    output: done,
  },
  '/user/visitors': {
    method: 'POST',
    summary: 'Who opened this profile in the last 90 days, newest first, twenty at a time',
    access: members('active'),
    input: fromCursor,
    output: record({
      visitors: list(record({ profile, at: instant })),
      nextCursor: text.nullable(),
    }),
  },
  '/digest/unsubscribe': {
    method: 'POST',
    summary: "Stop the email digest, with the token in the digest's link",
    access: anyone,
    input: withToken,
    output: done,
  },
  '/digest/oneClick': {
    method: 'POST',
    summary: 'The same for a mail program, as RFC 8058 describes',
    access: anyone,
    oneClickPage: '/unsubscribe',
    input: withToken,
    output: done,
  },
  '/user/push': {
    method: 'GET',
    summary: 'Whether this device gets notifications by web push',
    access: anyMember,
    output: record({ subscribed: bool }),
  },
  '/user/push/key': {
    method: 'POST',
    summary: "The site's VAPID public key, which is made when it is first asked for",
    access: anyMember,
    output: record({ publicKey: text }),
  },
  '/user/push/subscribe': {
    method: 'POST',
    summary: "Send news to this browser's push subscription, for as long as its session lasts",
    access: anyMember,
    input: body({
      endpoint: required(exactText(2000)),
      keys: body({ p256dh: required(opaque), auth: required(opaque) }),
      /** The device's IANA time zone, for quiet hours. */
      timeZone: optional(exactText(64)),
    }),
    output: done,
  },
  '/user/push/unsubscribe': {
    method: 'POST',
    summary: 'Stop web push to this device',
    access: anyMember,
    output: done,
  },
  '/user/notices': {
    method: 'GET',
    summary: 'The latest notices that were sent to this member',
    access: anyMember,
    input: body({ language: optional(choice(LANGUAGES)) }),
    output: record({ notices: list(notice.shape({ read: bool })) }),
  },
  '/user/notices/read': {
    method: 'POST',
    summary: 'Mark a notice as read',
    access: anyMember,
    input: body({ noticeId: required(opaque) }),
    output: done,
  },
  '/user/attention': {
    method: 'GET',
    summary:
      'What waits for the member: missing or outdated consents, unread notices, a missing number',
    access: anyMember,
    output: record({ consents: integer, candidate: bool, notices: integer, needsNumber: bool }),
  },
  '/admin/notices': {
    method: 'GET',
    summary: 'The latest notices, and when the reminder of the rules is next due',
    access: owners,
    passive: true,
    output: record({
      notices: list(
        notice.shape({
          by: text,
          toSelection: bool,
          total: integer,
          unreached: integer,
          queued: integer,
          finished: bool,
        }),
      ),
      /** `null` until the site has a member. */
      reminderDueAt: instant.nullable(),
      reminderDue: bool,
    }),
  },
  '/admin/notices/templates': {
    method: 'GET',
    summary: 'Ready wordings. Whatever stands in [[double brackets]] has to be replaced',
    access: owners,
    output: record({ rules: wordings, breach: wordings }),
  },
  '/admin/notices/preview': {
    method: 'POST',
    summary:
      'Check a notice: what a reader of each language would get, and whom it would not reach',
    access: owners,
    input: draft,
    output: record({
      wordings,
      ...reach,
      firstUnreached: list(memberLink.shape({ phone: text.nullable() })),
    }),
  },
  '/admin/notices/send': {
    method: 'POST',
    summary: 'Send a notice. A repeat with the same requestKey sends nothing more',
    access: owners,
    input: draft.shape({ requestKey: optional(opaque) }),
    output: record({ id: text, ...reach }),
  },
} as const satisfies Calls;
