import type { Routes } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { presentSelf } from '#api/features/members/present.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { retract } from '#api/features/notifications/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { Marriage } from './marriage-model.ts';

export const marriageRoutes = {
  '/user/married': ({ app, member, input }) =>
    withMember(app, member, async (tx, self) => {
      if (self.marriedAt !== null) return presentSelf(tx, self);
      const marriedAt = tx.now();
      await Marriage.query(tx.db).insert({ memberId: self.id, marriedAt, met: input.met ?? null });
      await retract(tx, self, { kind: 'renewalDue' });
      await retract(tx, self, { kind: 'membershipEnded' });
      await recordEvent(tx, self, 'married', self);
      await tell(tx, self, { kind: 'married' });
      return presentSelf(tx, await changeMember(tx, self, { marriedAt }));
    }),

  '/user/married/undo': ({ app, member }) =>
    withMember(app, member, async (tx, self) => {
      if (self.marriedAt === null) return presentSelf(tx, self);
      await Marriage.query(tx.db).where({ memberId: self.id }).delete();
      await recordEvent(tx, self, 'marriageUndone', self);
      return presentSelf(tx, await changeMember(tx, self, { marriedAt: null }));
    }),
} satisfies Routes;
