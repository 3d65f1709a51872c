import { districtsOf } from '#shared/domain/places/districts.ts';
import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { transact } from '#api/platform/db/transact.ts';
import { openApiDocument } from '#api/platform/http/openapi.ts';
import { readChoices } from '#api/platform/site-settings.ts';
import { VERSION } from '#api/platform/version.ts';
import type { Routes } from '../access/handlers.ts';
import { saveLogo, saveSiteSettings } from './change.ts';
import { answerWithIcon } from './icons.ts';
import { answerWithLogo, decodeLogo } from './logo.ts';
import { currentSite, presentToOwner } from './present.ts';

let openApi: object | undefined;

export const siteRoutes = {
  async '/health'({ app }) {
    await app.db.raw('select 1');
    return { status: 'ready' as const };
  },
  '/site': ({ app }) => currentSite(app),
  '/openapi.json': () => (openApi ??= openApiDocument(VERSION)),
  '/places/districts': ({ input }) => ({ districts: districtsOf(input.state) }),
  '/places/pinCode': ({ input }) => ({ places: placesOfPin(input.pincode) }),

  '/site/logo': ({ app, input }) => answerWithLogo(app, input.v),
  '/site/icon': ({ app, input }) => answerWithIcon(app, input.name, input.v),

  '/admin/site': async ({ app }) => presentToOwner(app.config, await readChoices(app)),

  async '/admin/site/save'({ app, staff, input }) {
    const choices = await transact(app, (tx) => saveSiteSettings(tx, staff, input));
    return presentToOwner(app.config, choices);
  },

  async '/admin/site/logo'({ app, staff, input, file }) {
    const logo = await decodeLogo(app, file.bytes);
    const choices = await transact(app, (tx) => saveLogo(tx, staff, input.version, logo));
    return presentToOwner(app.config, choices);
  },
} satisfies Routes;
