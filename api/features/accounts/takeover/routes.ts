import { DAY } from '#shared/domain/calendar.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { fullNameOf } from '#api/features/members/details.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { isPaid } from '#api/features/members/eligibility.ts';
import { mainPhoneOf } from '#api/features/members/numbers.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { memberLink, presentEnd } from '#api/features/members/present.ts';
import { membersByIds, namedMember, withMember } from '#api/features/members/store.ts';
import { findSignedInMember } from '#api/features/access/member-sessions.ts';
import { inviteToSetPassword } from '../sign-up.ts';
import { acceptInvitation, otherHolderOf, signInByOfficeCode } from './accept.ts';
import { checkOfficeCode, makeOfficeCode } from './office-codes.ts';
import { recordOf } from './contact-edits.ts';
import { mobileOnRecord } from './take-over.ts';

const PAGE_SIZE = 20;
const EMAILS_TO_ONE_MEMBER: Limit = { name: 'inviteByEmail', most: 5, per: DAY };

const present = ({ channel, dueAt, mailedAt, phonedAt }: Invitation) => ({
  channel,
  queued: dueAt !== null,
  mailedAt: isoInstant(mailedAt),
  phonedAt: isoInstant(phonedAt),
});

const withInvited = <T>(app: Scope, userId: string, work: (tx: Tx, member: Member) => Promise<T>) =>
  withMember(app, { publicId: userId }, (tx, member) => {
    if (!isOfficeRun(member)) throw new ApiError('NOT_AWAITING_INVITATION');
    return work(tx, member);
  });

export const invitationRoutes = {
  async '/invitation/open'({ app, input, origin }) {
    const member = await checkOfficeCode(app, input.code, origin);
    const invites = isOfficeRun(member);
    const mobileNumber = invites ? await mobileOnRecord(app, member) : member.mobileNumber;
    const { trusts } = await recordOf(app, member);
    return {
      kind: invites ? 'takeover' : 'signIn',
      fullName: fullNameOf(member.details) || null,
      mobileNumber,
      numberHasSignIn: invites && (await otherHolderOf(app, member, mobileNumber)) !== undefined,
      email: trusts(emailOf(member)) ? emailOf(member) : null,
      language: member.language,
      ...(isPaid(member, app.now()) ? presentEnd(member) : { paidUntil: null }),
    };
  },

  async '/invitation/accept'({ app, input, origin, credentials }) {
    const signedIn = (await findSignedInMember(app, credentials.token('member')))?.member;
    const { member, token } = await acceptInvitation(app, input, { origin, signedIn });
    credentials.keep('member', token);
    return { token, id: member.publicId };
  },

  async '/invitation/signIn'({ app, input, origin, credentials }) {
    const { member, token } = await signInByOfficeCode(app, input, origin);
    credentials.keep('member', token);
    return { token, id: member.publicId };
  },

  async '/admin/invitations'({ app, input: { channel, cursor } }) {
    const rows = await Invitation.query(app.db)
      .where(channel ? { channel } : {})
      .where('memberId', '>', /^\d{1,10}$/.test(cursor ?? '') ? Number(cursor) : 0)
      .orderBy('memberId')
      .limit(PAGE_SIZE + 1);
    const page = rows.slice(0, PAGE_SIZE);
    const members = await membersByIds(
      app,
      page.map((row) => row.memberId),
    );
    return {
      waiting: {
        email: await Invitation.query(app.db).where({ channel: 'email' }).resultSize(),
        phone: await Invitation.query(app.db).where({ channel: 'phone' }).resultSize(),
        queued: await Invitation.query(app.db).whereNotNull('dueAt').resultSize(),
      },
      perHour: app.mailer ? app.config.invitationsPerHour : 0,
      invitations: page.flatMap((row) => {
        const member = members.find(({ id }) => id === row.memberId);
        if (!member) return [];
        const mobileNumber = mainPhoneOf(member);
        return { ...present(row), member: memberLink(member.id, member), mobileNumber };
      }),
      nextCursor: rows.length > PAGE_SIZE ? String(page.at(-1)?.memberId) : null,
    };
  },

  async '/admin/invitations/emailAll'({ app, staff }) {
    const queued = await Invitation.query(app.db)
      .where({ channel: 'email', dueAt: null })
      .where((last) => void last.whereNull('mailedAt').orWhere('mailedAt', '<=', app.now() - DAY))
      .patch({ dueAt: app.now() });
    if (queued > 0) await recordEvent(app, staff, 'invitedByEmail', null, { count: queued });
    return { queued };
  },

  async '/admin/user/invitation'({ app, input }) {
    const { id } = await namedMember(app, input.userId);
    const row = await Invitation.query(app.db).findOne({ memberId: id });
    return { invitation: row ? present(row) : null };
  },

  '/admin/user/inviteByEmail': ({ app, staff, input }) =>
    withInvited(app, input.userId, async (tx, member) => {
      if (!emailOf(member)) throw new ApiError('NO_EMAIL');
      await spend(tx, EMAILS_TO_ONE_MEMBER, member.id);
      await inviteToSetPassword(tx, member);
      await recordEvent(tx, staff, 'invitedByEmail', member);
      return {};
    }),

  '/admin/user/inviteByPhone': ({ app, staff, input }) =>
    withInvited(app, input.userId, (tx, member) => makeOfficeCode(tx, staff, member)),

  '/admin/user/signInCode': ({ app, staff, input }) =>
    withMember(app, { publicId: input.userId }, (tx, member) => {
      if (isOfficeRun(member)) throw new ApiError('NO_SIGN_IN');
      if (member.emailConfirmedAt !== null && staff.role !== 'owner')
        throw new ApiError('RECOVERS_BY_EMAIL');
      return makeOfficeCode(tx, staff, member);
    }),
} satisfies Routes;
