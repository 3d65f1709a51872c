import { transact } from '#api/platform/db/transact.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { removeStory, saveStory, takeDownStory } from '../stories/commands.ts';
import { longWordsIn, wordsForOwner } from './present.ts';
import { saveWords } from './save.ts';

export const wordsRoutes = {
  '/site/words': ({ app, input }) => longWordsIn(app, input.language),

  '/admin/site/words': ({ app }) => wordsForOwner(app),

  async '/admin/site/words/save'({ app, staff, input }) {
    await transact(app, (tx) => saveWords(tx, staff, input));
    return wordsForOwner(app);
  },

  async '/admin/site/stories/save'({ app, staff, input }) {
    await transact(app, (tx) => saveStory(tx, staff, input));
    return wordsForOwner(app);
  },

  async '/admin/site/stories/takeDown'({ app, staff, input }) {
    await transact(app, (tx) => takeDownStory(tx, staff, input.id));
    return wordsForOwner(app);
  },

  async '/admin/site/stories/remove'({ app, staff, input }) {
    await transact(app, (tx) => removeStory(tx, staff, input.id));
    return wordsForOwner(app);
  },
} satisfies Routes;
