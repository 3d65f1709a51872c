import type { Schema } from 'yup';
import { SETTING_SOURCES, SITE_SETTINGS } from '#shared/domain/site-settings.ts';
import { ICON_NAMES } from '#shared/domain/icons.ts';
import { anyone, owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { body, listOf, optional, required, type Kind } from '../../schema/input.ts';
import * as kind from '../../schema/kinds.ts';
import { day, integer, oneOf, record, text } from '../../schema/output.ts';
import { date } from '../../schema/profile-kinds.ts';

const setting = <Value extends Schema>(value: Value) =>
  record({ value, default: value, source: oneOf(SETTING_SOURCES) });

const siteSettings = record({
  /** A change must quote it, and is refused if another came first. */
  version: integer,
  logo: text.nullable(),
  settings: record({
    name: setting(text),
    legalName: setting(text),
    supportPhone: setting(text.nullable()),
    supportEmail: setting(text.nullable()),
    address: setting(text.nullable()),
    grievanceOfficer: setting(text.nullable()),
    jurisdiction: setting(text),
    registrationNumber: setting(text.nullable()),
    /** The date of the certificate, or of its last renewal. */
    registeredOn: setting(day.nullable()),
    /** Rupees a year. */
    fee: setting(integer),
  }),
});

/** May be left out, but not blank. */
const needed = <T extends string | number>(of: Kind<T>) => optional(of).nonNullable('required');

export const siteSettingCalls = {
  '/site/logo': {
    method: 'GET',
    summary: "The owners' logo. The address that /site gives for it may be cached for ever",
    access: anyone,
    input: body({ v: optional(kind.opaque) }),
    output: { contentTypes: ['image/webp'] },
  },
  '/site/icon': {
    method: 'GET',
    summary:
      "An icon drawn from the owners' logo. With /site's iconVersion it may be cached for ever",
    access: anyone,
    input: body({ name: required(kind.choice(ICON_NAMES)), v: optional(kind.opaque) }),
    output: { contentTypes: ['image/png'] },
  },
  '/admin/site': {
    method: 'GET',
    summary: "The site's name, logo, contacts and fee, each with its default and its source",
    access: owners,
    output: siteSettings,
  },
  '/admin/site/save': {
    method: 'POST',
    summary: 'Change the settings that are given, and put those in reset back to their defaults',
    access: owners,
    input: body({
      version: required(kind.version),
      name: needed(kind.text(60)),
      legalName: needed(kind.text(150)),
      supportPhone: optional(kind.officePhone),
      supportEmail: optional(kind.email),
      address: optional(kind.postalAddress(300)),
      grievanceOfficer: optional(kind.text(200)),
      jurisdiction: needed(kind.text(100)),
      registrationNumber: optional({ ...kind.exactText(60), takesNumbers: true }),
      registeredOn: optional(date),
      fee: needed(kind.fee),
      reset: listOf(required(kind.choice([...SITE_SETTINGS, 'logo'])), SITE_SETTINGS.length + 1),
    }),
    output: siteSettings,
  },
  '/admin/site/logo': {
    method: 'POST',
    summary: 'Replace the logo with a JPEG, PNG, WebP or HEIC picture',
    access: owners,
    upload: true,
    input: body({ version: required(kind.version) }),
    output: siteSettings,
  },
} as const satisfies Calls;
