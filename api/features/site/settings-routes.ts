import { transact } from '#api/platform/db/transact.ts';
import { readChoices } from '#api/platform/site-settings.ts';
import type { Routes } from '../access/handlers.ts';
import { saveLogo, saveSiteSettings } from './change.ts';
import { answerWithLogo, decodeLogo } from './logo.ts';
import { presentToOwner } from './present.ts';

export const siteSettingRoutes = {
  '/site/logo': ({ app, input }) => answerWithLogo(app, input.v),

  '/admin/site': async ({ app }) => presentToOwner(app.config, await readChoices(app)),

  async '/admin/site/save'({ app, staff, input }) {
    return presentToOwner(
      app.config,
      await transact(app, (tx) => saveSiteSettings(tx, staff, input)),
    );
  },

  async '/admin/site/logo'({ app, staff, input, file }) {
    const picture = await decodeLogo(app, file.bytes);
    const choices = await transact(app, (tx) => saveLogo(tx, staff, input.version, picture));
    return presentToOwner(app.config, choices);
  },
} satisfies Routes;
