import type { MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentAfter } from '#api/features/members/present.ts';
import { setMarried } from './marriage.ts';

async function setOwnMarriage(tx: Tx, self: Member, married: boolean, met?: MeetingPlace | null) {
  await requireConfirmedHolder(tx, self);
  return setMarried(tx, self, self, { married, met });
}

export const marriageRoutes = {
  '/user/married': (call) =>
    presentAfter(call, (tx, self) => setOwnMarriage(tx, self, true, call.input.met)),

  '/user/married/undo': (call) => presentAfter(call, (tx, self) => setOwnMarriage(tx, self, false)),
} satisfies Routes;
