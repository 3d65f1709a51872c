import type { Site } from '#shared/contracts/site.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { BUILT_IN_LOGO } from '#shared/domain/built-in-logo.ts';
import { KEPT_CONVERSATION_DAYS } from '#shared/domain/interests.ts';

/**
 * The operator's settings as the public pages print them. The pages are rendered at build time
 * with a placeholder for each, which the server fills in. A setting that was not given is empty.
 */
export const PAGE_FACTS = [
  'name',
  'logo',
  'legalName',
  'phone',
  'dial',
  'email',
  'address',
  'jurisdiction',
  'grievanceOfficer',
  'registration',
  'registeredOn',
  'hasStories',
  'fee',
  'ageMale',
  'ageFemale',
  'ageOther',
  'unpaidDays',
  'deletedDays',
  'conversationDays',
  'documentDays',
] as const;
/** Given to `t`, this picks a text's `_plans` form, which names no single fee or length. */
export type Wording = Partial<Record<'context', 'plans'>>;

export type PageFacts = Record<(typeof PAGE_FACTS)[number], string> & Wording;

export function pageFacts(site: Site): PageFacts {
  return {
    context: site.plans && 'plans',
    name: site.name,
    logo: site.logo ?? BUILT_IN_LOGO,
    legalName: site.legalName,
    phone: site.supportPhone ?? '',
    dial: site.supportPhone?.replace(/[^\d+]/g, '') ?? '',
    email: site.supportEmail ?? '',
    address: site.address ?? '',
    jurisdiction: site.jurisdiction,
    grievanceOfficer: site.grievanceOfficer ?? '',
    registration: site.registrationNumber ?? '',
    registeredOn: site.registeredOn?.split('-').reverse().join('/') ?? '',
    hasStories: site.hasStories ? 'yes' : '',
    // Not Intl, whose first use stalls a cheap phone. The texts bring their own sign.
    fee: formatRupees(site.fee).replace('₹', ''),
    ageMale: String(site.minimumAge.Male),
    ageFemale: String(site.minimumAge.Female),
    ageOther: String(site.minimumAge.other),
    unpaidDays: String(site.keepUnpaidDays),
    deletedDays: String(site.keepDeletedDays),
    conversationDays: String(KEPT_CONVERSATION_DAYS),
    documentDays: String(site.keepDocumentDays),
  };
}

type ShortWords = keyof Site['words']['en'];

/** Beside the facts: what only the server fills in, and all of `Site` as JSON for the scripts. */
export type Placeholder =
  | (typeof PAGE_FACTS)[number]
  | ShortWords
  | `${ShortWords}Language`
  | 'tabIcon'
  | 'appleIcon'
  | 'year'
  | 'origin'
  | 'json';

/** `builtIn` stays in the page if the setting is empty. */
export const placeholder = (name: Placeholder, builtIn?: string) =>
  `%%${name}${builtIn ? `|${builtIn}` : ''}%%`;
export const PLACEHOLDER_PATTERN = /%%(\w+)(?:\|(.+?))?%%/g;
