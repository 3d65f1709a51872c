import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { fullNameOf } from '../members/details.ts';
import { findMember, membersByIds } from '../members/store.ts';
import { blocks, NEWEST_FIRST, pairOf } from './pairs.ts';
import { reportableMember } from './visibility.ts';

export const blockRoutes = {
  async '/user/blocks'({ app, member }) {
    const rows = await blocks(app).where({ byId: member.id }).orderBy(NEWEST_FIRST);
    const blockedAt = new Map(rows.map((row) => [row.memberId, row.createdAt]));
    const members = await membersByIds(app, [...blockedAt.keys()]);
    const blocked = members.map(({ id, publicId, details }) => ({
      id: publicId,
      fullName: fullNameOf(details),
      profileNumber: profileNumber(id),
      at: isoInstant(found(blockedAt.get(id))),
    }));
    return { blocked };
  },

  async '/user/blocks/add'({ app, member, input }) {
    const pair = pairOf(member, await reportableMember(app, member, input.userId));
    await blocks(app)
      .insert({ ...pair, createdAt: app.now() })
      .onConflict(['byId', 'memberId'])
      .merge(['byId']);
    return {};
  },

  async '/user/blocks/remove'({ app, member, input }) {
    const blocked = found(await findMember(app, { publicId: input.userId }));
    await blocks(app).where(pairOf(member, blocked)).delete();
    return {};
  },
} satisfies Routes;
