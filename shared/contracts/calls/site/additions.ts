import type { InferType } from 'yup';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { MOST_SPELLINGS } from '#shared/profile/added-castes.ts';
import { NAME_LENGTH } from '#shared/profile/named.ts';
import { MOST_OWN_CHOICES, OWN_FIELD_KINDS, OWN_KEYS } from '#shared/profile/own-fields.ts';
import { anyone, owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { body, flag, listOf, optional, required } from '../../schema/input.ts';
import { choice, opaque, textOrNumber, version } from '../../schema/kinds.ts';
import { bool, integer, list, oneOf, record, text } from '../../schema/output.ts';
import { inEachLanguage, translations } from '../../schema/translations.ts';

const name = textOrNumber(NAME_LENGTH);
const givenNames = inEachLanguage(name).test((given, context) =>
  LANGUAGES.some((language) => given[language])
    ? true
    : context.createError({ path: `${context.path}.en`, message: 'oneLanguage' }),
);

const additions = record({
  fields: list(
    record({
      key: oneOf(OWN_KEYS),
      version: integer,
      names: translations,
      kind: oneOf(OWN_FIELD_KINDS),
      shown: bool,
      removed: bool,
      choices: list(record({ key: text, names: translations, removed: bool })),
    }),
  ),
  castes: list(
    record({
      key: text,
      version: integer,
      names: translations,
      spellings: list(text),
      within: text.nullable(),
    }),
  ),
});
export type Additions = InferType<typeof additions>;

/** Both are left out to add a new one. */
const existing = { key: optional(opaque), version: optional(version) };

export const additionCalls = {
  '/site/additions': {
    method: 'GET',
    summary: 'The profile fields, castes and sub-castes that the owners have added',
    access: anyone,
    output: additions,
  },
  '/admin/ownFields/save': {
    method: 'POST',
    summary: "Add, change, remove or bring back one of the owners' fields. Answers are kept",
    access: owners,
    input: body({
      ...existing,
      names: givenNames,
      kind: required(choice(OWN_FIELD_KINDS)),
      /** Left out, a new field is private. A private field can never be shown. */
      shown: flag(),
      removed: flag(),
      /** All that are to be offered, each with its key unless it is new. Left out, they stay. */
      choices: listOf(body({ key: optional(opaque), names: givenNames }), MOST_OWN_CHOICES.inUse),
    }),
    output: additions,
  },
  '/admin/castes/save': {
    method: 'POST',
    summary: 'Add a caste to the pick lists, or a sub-caste `within` a caste, or change one',
    access: owners,
    input: body({
      ...existing,
      names: givenNames,
      spellings: listOf(required(name), MOST_SPELLINGS),
      within: optional(name),
    }),
    output: additions,
  },
  '/admin/castes/remove': {
    method: 'POST',
    summary: 'Take an added caste or sub-caste off the pick lists. No profile changes',
    access: owners,
    input: body({ key: required(opaque), version: required(version) }),
    output: additions,
  },
} as const satisfies Calls;
