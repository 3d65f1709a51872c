import type { Site } from '#shared/contracts/site.ts';
import type { SiteSetting } from '#shared/domain/site-settings.ts';
import type { Config } from '#api/platform/config/config.ts';
import type { Scope } from '#api/platform/services.ts';
import {
  defaultValues,
  readChoices,
  valuesInForce,
  type OwnersChoices,
} from '#api/platform/site-settings.ts';
import { onlinePlans, sellsPlans } from '#api/platform/stored-plans.ts';
import { VERSION } from '#api/platform/version.ts';
import { iconVersion } from './icons.ts';
import { logoAddress } from './logo.ts';
import { shortWords } from './words/present.ts';

/** Raise it only when an older desktop app would mislead a reviewer. */
const OLDEST_CONSOLE = '0.1.0';

const presentSettings = (config: Config, choices: OwnersChoices) => ({
  ...valuesInForce(config, choices),
  logo: logoAddress(choices.logo),
  sms: config.sms !== null,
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

export async function currentSite(scope: Scope): Promise<Site> {
  const [choices, icons, words, hasPlans] = await Promise.all([
    readChoices(scope),
    iconVersion(scope),
    shortWords(scope),
    sellsPlans(scope),
  ]);
  return {
    ...presentSettings(scope.config, choices),
    iconVersion: icons,
    ...words,
    ...(hasPlans && { plans: await onlinePlans(scope) }),
  };
}

export function presentToOwner(config: Config, choices: OwnersChoices) {
  const values = valuesInForce(config, choices);
  const defaults = defaultValues(config, choices);
  function sourceOf(name: SiteSetting) {
    if (name in choices.values) return 'console';
    return config.setInEnvironment.includes(name) ? 'environment' : 'builtIn';
  }
  const setting = <Name extends SiteSetting>(name: Name) =>
    ({ value: values[name], default: defaults[name], source: sourceOf(name) }) as const;
  return {
    version: choices.version,
    logo: logoAddress(choices.logo),
    settings: {
      name: setting('name'),
      legalName: setting('legalName'),
      supportPhone: setting('supportPhone'),
      supportEmail: setting('supportEmail'),
      address: setting('address'),
      grievanceOfficer: setting('grievanceOfficer'),
      jurisdiction: setting('jurisdiction'),
      registrationNumber: setting('registrationNumber'),
      registeredOn: setting('registeredOn'),
      fee: setting('fee'),
    },
  };
}
