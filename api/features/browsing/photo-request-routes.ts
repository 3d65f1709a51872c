import { DAY } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { queueMail } from '#api/platform/mail/send-mail.ts';
import { spend, tryToSpend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '../access/handlers.ts';
import { notify, retract } from '../notifications/notify.ts';
import { NEWEST_FIRST, pairOf, photoRequests } from './pairs.ts';
import { mayAsk } from './photo-access.ts';
import { presentProfiles } from './present.ts';
import { visibleIds, visibleMembers } from './visibility.ts';
import { withVisible } from './with-both.ts';

const REQUESTS: Limit = { name: 'photoRequest', most: 50, per: DAY };
/** One e-mail a day is enough, however many ask and however often an answer changes. */
const ASKED_MAIL: Limit = { name: 'photoAskedMail', most: 1, per: DAY };
const GRANTED_MAIL: Limit = { name: 'photoGrantedMail', most: 1, per: DAY };

export const photoRequestRoutes = {
  async '/user/photoRequests'({ app, member }) {
    const rows = await photoRequests(app).where({ memberId: member.id }).orderBy(NEWEST_FIRST);
    const byAsker = new Map(rows.map((row) => [row.byId, row]));
    const askers = await visibleMembers(app, member, [...byAsker.keys()]);
    const profiles = await presentProfiles(app, member, askers);
    const requests = askers.map((asker, index) => {
      const { answer, createdAt } = found(byAsker.get(asker.id));
      return { from: found(profiles[index]), answer, at: isoInstant(createdAt) };
    });
    // An accepted interest opens the photos, whatever the answer.
    return { requests: requests.filter(({ from }) => from.interest !== 'accepted') };
  },

  '/user/photoRequests/send': ({ app, member, input }) =>
    withVisible(app, member, input.userId, async (tx, _self, owner) => {
      const pair = pairOf(member, owner);
      const needed = owner.photoVisibility === 'onRequest';
      if (!needed || (await photoRequests(tx).where(pair).first())) return {};

      if (!mayAsk(member, owner)) throw new ApiError('NOT_SHOWN_TO_MEMBER');
      await spend(tx, REQUESTS, member.id);
      await photoRequests(tx).insert({ ...pair, answer: 'waiting', createdAt: tx.now() });
      await notify(tx, owner, { kind: 'photosAsked', about: member });
      if (!(await tryToSpend(tx, ASKED_MAIL, owner.id))) await queueMail(tx, owner, 'photosAsked');
      return {};
    }),

  '/user/photoRequests/answer': ({ app, member, input }) =>
    withVisible(app, member, input.userId, async (tx, _self, asker) => {
      const request = () => photoRequests(tx).where(pairOf(asker, member));
      const before = found(await request().first());
      await request().update({ answer: input.grant ? 'granted' : 'declined' });
      await retract(tx, member, { kind: 'photosAsked', about: asker });
      const granted = { kind: 'photosGranted', about: member } as const;
      if (!input.grant) await retract(tx, asker, granted);
      else if (before.answer !== 'granted') await notify(tx, asker, granted);
      const mayOpen = input.grant && (await visibleIds(tx, asker, [member.id])).length > 0;
      if (mayOpen && !(await tryToSpend(tx, GRANTED_MAIL, `${asker.id} ${member.id}`))) {
        const values = { id: member.publicId, profileNumber: profileNumber(member.id) };
        await queueMail(tx, asker, 'photosGranted', values);
      }
      return {};
    }),
} satisfies Routes;
