import type { Routes } from '#api/features/access/handlers.ts';
import { presentAfter } from '#api/features/members/present.ts';
import { setMarried } from './marriage.ts';

export const marriageRoutes = {
  '/user/married': (call) =>
    presentAfter(call, (tx, self) =>
      setMarried(tx, self, self, { married: true, met: call.input.met }),
    ),

  '/user/married/undo': (call) =>
    presentAfter(call, (tx, self) => setMarried(tx, self, self, { married: false })),
} satisfies Routes;
