import type { Schema } from 'yup';
import { SETTING_SOURCES, SITE_SETTINGS } from '#shared/domain/site-settings.ts';
import { anyone, owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { body, listOf, optional, required, type Kind } from '../../schema/input.ts';
import * as kind from '../../schema/kinds.ts';
import { integer, oneOf, record, text } from '../../schema/output.ts';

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
