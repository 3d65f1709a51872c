import { districtsOf } from '#shared/domain/places/districts.ts';
import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { openApiDocument } from '#api/platform/http/openapi.ts';
import { VERSION } from '#api/platform/version.ts';
import type { Routes } from '../access/handlers.ts';
import { currentSite } from './present.ts';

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
} satisfies Routes;
