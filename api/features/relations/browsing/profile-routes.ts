import { shapeOf } from '#shared/contracts/schema/input.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { CONTACT_FIELDS } from '#shared/profile/audience.ts';
import { valueIn } from '#shared/profile/fields.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Scope } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { fullNameOf } from '#api/features/members/details.ts';
import { mayBrowse } from '#api/features/members/eligibility.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { Member } from '#api/features/members/model.ts';
import { mainPhoneOf } from '#api/features/members/numbers.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { findMember } from '#api/features/members/store.ts';
import { shownMobileOf } from '#api/features/members/waiting-changes.ts';
import { countProfileView, countReveal, revealsLeftOf } from './daily-limits.ts';
import { contactAccessOf, interestStatusWith } from './interest-status.ts';
import { ContactReveal, recordVisit } from './models.ts';
import { NEWEST_FIRST } from './pairs.ts';
import { presentRelationship, profileOf } from './present.ts';
import { readShown } from './shown-member.ts';
import { visibleIds, visibleMember, visibleMembers } from './visibility.ts';
import { withBothLocked } from './with-both-locked.ts';

const LATEST_VIEWERS = 200;
const RELATIONSHIPS: Limit = { name: 'relationships', most: 240, per: MINUTE };

/** An approved number that its member has left may be a stranger's account by now. */
async function mobileToGive(scope: Scope, member: Member): Promise<string | null> {
  if (isOfficeRun(member)) return mainPhoneOf(member);
  const mobileNumber = shownMobileOf(member);
  if (mobileNumber === null || mobileNumber === member.mobileNumber) return mobileNumber;
  const holder = await findMember(scope, { mobileNumber });
  return holder && !member.siblingIds.includes(holder.id) ? null : mobileNumber;
}

/** Nothing of the family's is given, so it counts against no limit. */
async function officeContact(scope: Scope, viewer: Member, member: Member) {
  const { site } = await siteSettings(scope);
  return {
    ...shapeOf(['mobileNumber', 'email', ...CONTACT_FIELDS], () => null),
    otherPhones: [],
    office: { phone: site.supportPhone || null, profileNumber: profileNumber(member.id) },
    revealsLeft: await revealsLeftOf(scope, viewer),
  };
}

export const profileRoutes = {
  async '/user/profile'({ app, member: viewer, input }) {
    const member = await visibleMember(app, viewer, input.userId);
    if (memberState(viewer, app.now()) === 'active') {
      await countProfileView(app, viewer, member, recordVisit);
    }
    return profileOf(app, viewer, member, 'page');
  },

  async '/user/relationships'({ app, member: viewer, input }) {
    await spendInBlocks(app, RELATIONSHIPS, viewer.id);
    const ids = await Member.query(app.db).whereIn('publicId', input.userIds).pluck('id');
    const shown = await readShown(app, viewer, await visibleIds(app, viewer, ids));
    return { relationships: shown.map((each) => presentRelationship(app, viewer, each)) };
  },

  async '/user/contact'({ app, member: viewer, input }) {
    const member = await visibleMember(app, viewer, input.userId);
    const interest = await interestStatusWith(app, viewer, member);
    const access = contactAccessOf(member, interest);
    if (access === 'office') return officeContact(app, viewer, member);
    if (access !== 'open') throw new ApiError('ACCEPTANCE_REQUIRED');
    const revealsLeft = await withBothLocked(app, viewer, member, (tx) =>
      countReveal(tx, viewer, member, interest === 'accepted'),
    );
    const { details } = member;
    return {
      mobileNumber: await mobileToGive(app, member),
      email: emailOf(member) || null,
      ...shapeOf(CONTACT_FIELDS, (name) => valueIn(details, name)?.toString() ?? null),
      otherPhones: isOfficeRun(member) ? member.phones.slice(1) : [],
      office: null,
      revealsLeft,
    };
  },

  async '/user/contactViewers'({ app, member }) {
    const reveals = await ContactReveal.query(app.db)
      .where({ memberId: member.id })
      .orderBy(NEWEST_FIRST)
      .limit(LATEST_VIEWERS);
    const ids = mayBrowse(member, app.now()) ? reveals.map(({ byId }) => byId) : [];
    const visible = await visibleMembers(app, member, ids);
    const viewers = reveals.map(({ byId, createdAt }) => {
      const viewer = visible.find(({ id }) => id === byId);
      return {
        id: viewer?.publicId ?? null,
        fullName: viewer ? fullNameOf(viewer.details) : null,
        profileNumber: profileNumber(byId),
        at: isoInstant(createdAt),
      };
    });
    return { viewers };
  },
} satisfies Routes;
