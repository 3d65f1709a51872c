import type { BiodataChoices, OwnBiodata } from '#shared/contracts/records/biodata.ts';
import { HOUR } from '#shared/domain/calendar.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import { mergeOrRefuse } from '#api/platform/http/merge-or-refuse.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';
import type { Routes } from '../access/handlers.ts';
import { findSignedInMember } from '../access/member-sessions.ts';
import { readOwnFields } from '../members/additions.ts';
import { mayBeShown } from '../members/eligibility.ts';
import type { Member } from '../members/model.ts';
import { withMember } from '../members/store.ts';
import { choicesOf, saveChoices } from './choices.ts';
import { factsOf, usablePhotos } from './facts.ts';
import { createLink, liveLinks } from './links.ts';
import { LinkRow } from './model.ts';
import { openLink } from './open-link.ts';
import { readSentBiodata } from './read.ts';
import { withoutContacts } from './without-contacts.ts';

const USUAL_LINK_DAYS = 30;
/** By network address, which a mobile network shares among many. */
const OPENINGS: Limit = { name: 'biodataLink', most: 600, per: HOUR };
/** A pictured page costs seconds of processor time, and pasted text next to none. */
const READINGS = {
  text: { name: 'biodataText', most: 1200, per: HOUR },
  memberFile: { name: 'biodataFile', most: 120, per: HOUR },
  staffFile: { name: 'biodataFile', most: 600, per: HOUR },
} satisfies Record<string, Limit>;

async function presentOwn(
  scope: Scope,
  member: Member,
  choices: BiodataChoices,
): Promise<OwnBiodata> {
  const facts = factsOf(member, await readOwnFields(scope));
  return {
    choices,
    facts,
    photos: usablePhotos(member),
    withheld: withoutContacts(member, facts, choices).withheld,
    linksWork: mayBeShown(member, scope.now()),
  };
}

export const biodataRoutes = {
  '/user/biodata': async ({ app, member }) => presentOwn(app, member, await choicesOf(app, member)),

  async '/user/biodata/save'({ app, member, input: { seen, ...mine } }) {
    const saved = await withMember(app, member, async (tx, self) => {
      await requireConfirmedHolder(tx, self);
      const choices = mergeOrRefuse({
        seen: seen?.choices,
        mine,
        theirs: await choicesOf(tx, self),
      });
      await saveChoices(tx, self, choices);
      return choices;
    });
    return presentOwn(app, member, saved);
  },

  '/user/biodata/links': async ({ app, member }) => ({ links: await liveLinks(app, member) }),

  async '/user/biodata/links/create'({ app, member, input }) {
    await requireConfirmedHolder(app, member);
    return createLink(app, member, input.label ?? null, input.days ?? USUAL_LINK_DAYS);
  },

  async '/user/biodata/links/revoke'({ app, member, input }) {
    const link = { publicId: input.linkId, memberId: member.id };
    if (!(await LinkRow.query(app.db).where(link).delete())) throw new ApiError('NOT_FOUND');
    return {};
  },

  async '/biodata/open'({ app, input, origin, credentials }) {
    await spendInBlocks(app, OPENINGS, networkOf(origin.address));
    const viewer = await findSignedInMember(app, credentials.token('member'));
    return openLink(app, input.token, viewer?.member);
  },

  async '/biodata/read'({ app, member, staff, input, file }) {
    // A browser sends a form's file input even when nothing was chosen in it.
    const sent = file?.bytes.length ? file.bytes : (input.text ?? file?.bytes);
    if (sent === undefined) throw invalidField('text', 'required');
    const kind = typeof sent === 'string' ? 'text' : staff ? 'staffFile' : 'memberFile';
    await spend(app, READINGS[kind], staff ? `staff ${staff.id}` : `member ${member?.id}`);
    return (await readSentBiodata(app, sent)).reading;
  },
} satisfies Routes;
