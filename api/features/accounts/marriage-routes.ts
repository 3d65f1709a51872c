import type { Routes } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { presentAfter } from '#api/features/members/present.ts';
import { changeMember } from '#api/features/members/store.ts';
import { retract } from '#api/features/notifications/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { Marriage } from './marriage-model.ts';

export const marriageRoutes = {
  '/user/married': (call) =>
    presentAfter(call, async (tx, self) => {
      if (self.marriedAt !== null) return self;
      const marriedAt = tx.now();
      const met = call.input.met ?? null;
      await Marriage.query(tx.db).insert({ memberId: self.id, marriedAt, met });
      await retract(tx, self, { kind: 'renewalDue' });
      await retract(tx, self, { kind: 'membershipEnded' });
      await recordEvent(tx, self, 'married', self);
      await tell(tx, self, { kind: 'married' });
      return changeMember(tx, self, { marriedAt });
    }),

  '/user/married/undo': (call) =>
    presentAfter(call, async (tx, self) => {
      if (self.marriedAt === null) return self;
      await Marriage.query(tx.db).where({ memberId: self.id }).delete();
      await recordEvent(tx, self, 'marriageUndone', self);
      return changeMember(tx, self, { marriedAt: null });
    }),
} satisfies Routes;
