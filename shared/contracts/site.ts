import type { InferType } from 'yup';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { ownText } from './records/own-words.ts';
import { plan } from './records/plan.ts';
import { shapeOf } from './schema/input.ts';
import { bool, day, decimal, integer, list, record, text } from './schema/output.ts';

/** The operator's public settings. */
export const site = record({
  name: text,
  /** The address of a square picture, or `null` for the built-in one. */
  logo: text.nullable(),
  /** For /site/icon, or `null` if the icons are the built-in ones. */
  iconVersion: text.nullable(),
  legalName: text,
  supportPhone: text.nullable(),
  supportEmail: text.nullable(),
  address: text.nullable(),
  jurisdiction: text,
  grievanceOfficer: text.nullable(),
  registrationNumber: text.nullable(),
  registeredOn: day.nullable(),
  /** The owners' short texts, for each language's readers. /site/words has the long ones. */
  words: record(
    shapeOf(LANGUAGES, () => record({ headline: ownText.nullable(), hours: ownText.nullable() })),
  ),
  hasStories: bool,
  /** Rupees, for the standard year. */
  fee: decimal,
  /** The plans that are sold online. Left out while the site sells only the standard year. */
  plans: list(plan).optional(),
  /** Whether there is an SMS gateway, so that members can join and sign in by code. */
  sms: bool,
  otpDigits: integer,
  keepUnpaidDays: integer,
  keepDeletedDays: integer,
  keepDocumentDays: integer,
  /** How the fee can be paid. `upiId` is the office's own, for a payment that staff record. */
  payment: record({ online: bool, withGst: bool, upiId: text.nullable() }),
  minimumAge: record({ Male: integer, Female: integer, other: integer }),
  /** The gateway's script that opens its payment page; `null` means go straight there. */
  checkoutScript: text.nullable(),
  demo: bool,
  version: text,
  /** A desktop app with a lower version than this has to be updated first. */
  oldestConsole: text,
});
export type Site = InferType<typeof site>;
