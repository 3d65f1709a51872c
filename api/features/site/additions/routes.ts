import { transact } from '#api/platform/db/transact.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { readAdditions } from '#api/features/members/additions.ts';
import { removeCaste, saveCaste } from './save-caste.ts';
import { saveField } from './save-field.ts';

export const additionRoutes = {
  '/site/additions': ({ app }) => readAdditions(app),

  async '/admin/ownFields/save'({ app, staff, input }) {
    await transact(app, (tx) => saveField(tx, staff, input));
    return readAdditions(app);
  },

  async '/admin/castes/save'({ app, staff, input }) {
    await transact(app, (tx) => saveCaste(tx, staff, input));
    return readAdditions(app);
  },

  async '/admin/castes/remove'({ app, staff, input }) {
    await transact(app, (tx) => removeCaste(tx, staff, input));
    return readAdditions(app);
  },
} satisfies Routes;
