import { parseDate } from '#shared/domain/input/date.ts';
import { parseEmail } from '#shared/domain/input/email.ts';
import { DEFAULT_FROM, MAX_FEE_RUPEES, SITE_SETTINGS } from '#shared/domain/site-settings.ts';
import { line, parsedBy, readSetting, wholeNumber, type Environment } from './reader.ts';

export const emailAddress = parsedBy('an e-mail address', parseEmail);
const day = parsedBy('a date like 25/06/2025', parseDate);

/** Defaults only: an owner may have changed any of them. `siteSettings` has those in force. */
export function readSiteDefaults(env: Environment) {
  const name = readSetting(env, 'SITE_NAME', line) ?? 'Sobat';
  return {
    feePaise: (readSetting(env, 'FEE_RUPEES', wholeNumber(1, MAX_FEE_RUPEES)) ?? 701) * 100,
    site: {
      name,
      legalName: readSetting(env, 'LEGAL_NAME', line) ?? name,
      supportPhone: readSetting(env, 'SUPPORT_PHONE', line) ?? null,
      supportEmail: readSetting(env, 'SUPPORT_EMAIL', emailAddress) ?? null,
      address: readSetting(env, 'OFFICE_ADDRESS', line) ?? null,
      jurisdiction: readSetting(env, 'JURISDICTION', line) ?? 'Pune, Maharashtra',
      grievanceOfficer: readSetting(env, 'GRIEVANCE_OFFICER', line) ?? null,
      registrationNumber: readSetting(env, 'REGISTRATION_NUMBER', line) ?? null,
      registeredOn: readSetting(env, 'REGISTRATION_DATE', day) ?? null,
    },
    setInEnvironment: SITE_SETTINGS.filter((setting) => env[DEFAULT_FROM[setting]]?.trim()),
  };
}
