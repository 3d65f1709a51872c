import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { presentToStaff } from '#api/features/members/present.ts';
import { lockMember, namedMember } from '#api/features/members/store.ts';
import { combined } from './combine.ts';
import { mergeRecords, obstacleTo } from './merge.ts';

export const mergeRoutes = {
  async '/admin/user/mergePreview'({ app, staff, input }) {
    const kept = await namedMember(app, input.userId);
    const other = await namedMember(app, input.otherUserId);
    const merged = kept.$clone().$set(await combined(app, kept, other));
    return {
      kept: presentToStaff(app, kept, staff),
      other: presentToStaff(app, other, staff),
      merged: presentToStaff(app, merged, staff),
      obstacle: await obstacleTo(app, kept, other),
    };
  },

  '/admin/user/merge': ({ app, staff, input }) =>
    transact(app, async (tx) => {
      const { id: keptId } = await namedMember(tx, input.userId);
      const { id: otherId } = await namedMember(tx, input.otherUserId);
      // The lower id first, as for any action between two members.
      await lockMember(tx, { id: Math.min(keptId, otherId) });
      const kept = await lockMember(tx, { id: keptId });
      const other = await lockMember(tx, { id: otherId });

      const obstacle = await obstacleTo(tx, kept, other);
      if (obstacle) {
        throw new ApiError('CANNOT_MERGE', {
          message: (t) => t(`review:mergeObstacle.${obstacle}`),
        });
      }
      if (kept.version !== input.version || other.version !== input.otherVersion) {
        throw new ApiError('STALE_VERSION');
      }
      return presentToStaff(tx, await mergeRecords(tx, staff, { kept, other }), staff);
    }),
} satisfies Routes;
