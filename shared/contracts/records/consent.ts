import type { InferType } from 'yup';
import {
  CONSENT_ANSWERS,
  CONSENT_CHANNELS,
  CONSENT_STATES,
  CONSENT_VERSIONS,
  PURPOSES,
  type Purpose,
} from '#shared/domain/consents.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { optional, section } from '../schema/input.ts';
import { wholeNumber } from '../schema/kinds.ts';
import { bool, instant, integer, list, oneOf, record, text } from '../schema/output.ts';

/** The version of the words that the person had before them. An old one is recorded as old. */
export const versionOf = (purpose: Purpose) => wholeNumber(1, CONSENT_VERSIONS[purpose]);

/** Each purpose agreed to, with the version of its words. */
export const agreedVersions = section({
  eligible: optional(versionOf('eligible')),
  truthful: optional(versionOf('truthful')),
  profile: optional(versionOf('profile')),
  identityCheck: optional(versionOf('identityCheck')),
});

export const consentRecord = record({
  standing: list(
    record({
      purpose: oneOf(PURPOSES),
      state: oneOf(CONSENT_STATES),
      /** Whether the account, as it is now, calls for it. */
      needed: bool,
      at: instant.nullable(),
      channel: oneOf(CONSENT_CHANNELS).nullable(),
    }),
  ),
  /** Newest first. */
  ledger: list(
    record({
      purpose: oneOf(PURPOSES),
      version: integer,
      answer: oneOf(CONSENT_ANSWERS),
      language: oneOf(LANGUAGES),
      channel: oneOf(CONSENT_CHANNELS),
      /** The network address. The candidate's is not shown to the family. */
      address: text.nullable(),
      at: instant,
    }),
  ),
});
export type ConsentRecord = InferType<typeof consentRecord>;
export type ConsentStanding = ConsentRecord['standing'][number];
