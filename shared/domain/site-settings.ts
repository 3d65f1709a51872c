/** What an owner may change in the console, and the environment's setting that is its default. */
export const DEFAULT_FROM = {
  name: 'SITE_NAME',
  legalName: 'LEGAL_NAME',
  supportPhone: 'SUPPORT_PHONE',
  supportEmail: 'SUPPORT_EMAIL',
  address: 'OFFICE_ADDRESS',
  grievanceOfficer: 'GRIEVANCE_OFFICER',
  jurisdiction: 'JURISDICTION',
  registrationNumber: 'REGISTRATION_NUMBER',
  registeredOn: 'REGISTRATION_DATE',
  fee: 'FEE_RUPEES',
} as const;
export type SiteSetting = keyof typeof DEFAULT_FROM;
export const SITE_SETTINGS = Object.keys(DEFAULT_FROM) as SiteSetting[];

export const SETTING_SOURCES = ['console', 'environment', 'builtIn'] as const;

export const MAX_FEE_RUPEES = 1_000_000;
