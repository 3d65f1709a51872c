import { DAY } from '#shared/domain/calendar.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { announceChange } from '../inbox/revisions.ts';
import type { Member } from '#api/features/members/model.ts';
import { retract } from '#api/features/notifications/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { filteredPage, wholeUnlessPaged } from './filtered-page.ts';
import { PhotoRequest } from './models.ts';
import { pairOf } from './pairs.ts';
import { mayAsk } from './photo-access.ts';
import { profilesById } from './present.ts';
import { visibleIds } from './visibility.ts';
import { withVisible } from './with-both-locked.ts';

const REQUESTS: Limit = { name: 'photoRequest', most: 50, per: DAY };

async function presentRequests(scope: Scope, member: Member, rows: PhotoRequest[]) {
  const askers = rows.map(({ byId }) => byId);
  const profiles = await profilesById(scope, member, await visibleIds(scope, member, askers));
  return rows.flatMap(({ byId: id, answer, createdAt }) => {
    const from = profiles.get(id);
    // An accepted interest opens the photos, whatever the answer.
    if (!from || from.interest === 'accepted') return [];
    return { id, createdAt, request: { from, answer, at: isoInstant(createdAt) } };
  });
}

export const photoRequestRoutes = {
  async '/user/photoRequests'({ app, member, input }) {
    const { page, nextCursor } = await filteredPage(
      {
        rows: () => PhotoRequest.knexTable(app.db).where({ memberId: member.id }),
        idColumn: 'byId',
        shown: (rows: PhotoRequest[]) => presentRequests(app, member, rows),
      },
      wholeUnlessPaged(input),
    );
    return { requests: page.map(({ request }) => request), nextCursor };
  },

  '/user/photoRequests/send': ({ app, member, input }) =>
    withVisible(app, member, input.userId, async (tx, _self, owner) => {
      const pair = pairOf(member, owner);
      const needed = owner.photoVisibility === 'onRequest';
      if (!needed || (await PhotoRequest.query(tx.db).findOne(pair))) return {};

      if (!mayAsk(member, owner)) throw new ApiError('NOT_SHOWN_TO_MEMBER');
      await spend(tx, REQUESTS, member.id);
      await PhotoRequest.query(tx.db).insert({ ...pair, answer: 'waiting', createdAt: tx.now() });
      await announceChange(tx, member, owner);
      await tell(tx, owner, { kind: 'photosAsked', aboutId: member.id });
      return {};
    }),

  '/user/photoRequests/answer': ({ app, member, input }) =>
    withVisible(app, member, input.userId, async (tx, _self, asker) => {
      const request = () => PhotoRequest.query(tx.db).where(pairOf(asker, member));
      const before = found(await request().first());
      await request().patch({ answer: input.grant ? 'granted' : 'declined' });
      await announceChange(tx, member);
      // A decline changes nothing that the asker sees, and must not show as a change.
      if (input.grant !== (before.answer === 'granted')) await announceChange(tx, asker);
      await retract(tx, member, { kind: 'photosAsked', aboutId: asker.id });
      const granted = { kind: 'photosGranted', aboutId: member.id } as const;
      if (!input.grant) await retract(tx, asker, granted);
      else if (before.answer !== 'granted')
        await tell(tx, asker, { ...granted, id: member.publicId });
      return {};
    }),
} satisfies Routes;
