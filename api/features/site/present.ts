import type { Site } from '#shared/contracts/site.ts';
import type { Config } from '#api/platform/config/config.ts';
import { VERSION } from '#api/platform/version.ts';
import { rupees } from '../billing/model.ts';

/** Raise it only when an older desktop app would mislead a reviewer. */
const OLDEST_CONSOLE = '0.1.0';

export const presentSite = (config: Config): Site => ({
  ...config.site,
  fee: rupees(config.feePaise),
  otpDigits: config.otpDigits,
  keepUnpaidDays: config.keepUnpaidDays,
  keepDeletedDays: config.keepDeletedDays,
  keepDocumentDays: config.identity.keepDocumentDays,
  payment: {
    online: config.gateway !== null,
    withGst: config.gst !== null,
    upiId: config.officeUpiId,
  },
  minimumAge: config.minimumAge,
  checkoutScript: config.gateway?.checkoutScript ?? null,
  demo: config.kind === 'demo',
  version: VERSION,
  oldestConsole: OLDEST_CONSOLE,
});
