import { listedNakshatra, readRashi } from '#shared/domain/horoscope/moon-signs.ts';
import { parseBloodGroup } from '#shared/domain/input/blood-group.ts';
import { accept } from '#shared/domain/input/parsed.ts';
import { isRangePreference } from '#shared/domain/preferences/ranges.ts';
import { parsePostalCode } from '#shared/domain/input/postal-code.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import type { ValueOf } from '#shared/profile/details.ts';
import {
  DETAILS_GROUPS,
  FIELD,
  fieldsOf,
  inOrder,
  type DetailField,
  type DetailsGroup,
  type Field,
} from '#shared/profile/fields.ts';
import type { TABLE } from '#shared/profile/table.ts';
import { optional, required, shapeOf, waivable, type Kind } from './input.ts';
import { choice, mobile, paragraphs, phone, text, textOrNumber, wholeNumber } from './kinds.ts';
import { rangePreference, someOf } from './preference-kinds.ts';
import * as kinds from './profile-kinds.ts';

const REGION_LENGTH = 60;

const FIXED_KINDS = { ...kinds, mobile, pada: wholeNumber(1, 4) };

/** Any text, but another spelling of a listed value is kept as that value. */
const listedOrText = (
  most: number,
  listed: (text: string) => string | undefined,
): Kind<string> => ({
  type: 'string',
  parse(typed) {
    const parsed = text(most).parse(typed);
    return parsed.ok ? accept(listed(parsed.value) ?? parsed.value) : parsed;
  },
});

export function kindOf({ name, kind, length = 100, choices = [] }: Field): Kind<string | number> {
  if (name === 'bloodGroup') return { ...choice(choices), parse: parseBloodGroup };
  if (name === 'rashi') return listedOrText(length, readRashi);
  if (name === 'nakshatra') return listedOrText(length, listedNakshatra);
  switch (kind) {
    case 'text':
      return text(length);
    case 'textOrNumber':
      return textOrNumber(length);
    case 'paragraphs':
      return paragraphs(length);
    case 'choice':
      return choice(choices);
    case 'someOf':
      return someOf(choices);
    case 'range':
      if (!isRangePreference(name)) throw new Error(`ranges.ts cannot read ${name}`);
      return rangePreference(name);
    default:
      return FIXED_KINDS[kind];
  }
}

const postalCode = (country: string): Kind<string> => ({
  type: 'string',
  takesNumbers: true,
  parse: (typed) => parsePostalCode(typed, country),
});

/** Left out, it is `null`, so that no part of an old Indian address stays behind. */
function schemaAbroad({ kind, abroad }: Field, country = '') {
  const schema = optional(kind === 'pinCode' ? postalCode(country) : text(REGION_LENGTH)).default(
    null,
  );
  return abroad === 'notAsked' ? schema.transform(() => null) : schema;
}

function schemaOf(field: Field, asked: 'whole' | 'inPart' = 'whole') {
  const schema =
    asked === 'inPart'
      ? optional(field.kind === 'mobile' ? phone : kindOf(field))
      : (field.required ? required : field.optOut ? waivable : optional)(kindOf(field));
  if (field.abroad) {
    // The laxer of the two is the base, which the OpenAPI document describes.
    return schemaAbroad(field).when('country', ([country]: (string | undefined)[]) =>
      isAbroad({ country }) ? schemaAbroad(field, country) : schema,
    );
  }
  return field.name === 'marriageStatus' ? schema.notOneOf(['Married'], 'married') : schema;
}

type SchemaOf<Entry> = Entry extends { required: true; abroad?: undefined }
  ? ReturnType<typeof required<ValueOf<Entry>>>
  : Entry extends { optOut: string } | { abroad: string }
    ? ReturnType<typeof waivable<ValueOf<Entry>>>
    : ReturnType<typeof optional<ValueOf<Entry>>>;
type Schemas<Entries> = { -readonly [Name in keyof Entries]: SchemaOf<Entries[Name]> };

/** The order of the import's template and of the OpenAPI document. A new field ends its group. */
// prettier-ignore
const RELEASED_ORDER: DetailField[] = [
  'firstName', 'middleName', 'lastName', 'dateOfBirth', 'timeOfBirth', 'marriageStatus',
  'bornPlace', 'gender', 'religion', 'caste', 'subCaste', 'bloodGroup', 'managedBy', 'motherTongue',
  'aboutMe', 'education', 'occupation', 'income', 'height', 'weight', 'skinColor', 'rashi',
  'nakshatra', 'pada', 'gunaMilan', 'diet', 'mangal', 'motherName', 'motherMobileNumber',
  'fatherName', 'fatherMobileNumber', 'numOfBrothers', 'numOfSisters', 'brotherName',
  'brotherMobileNumber', 'sisterName', 'sisterMobileNumber', 'gotra', 'devak', 'kuldaivat',
  'nativePlace', 'maternalUncle', 'address', 'tempAddress', 'city', 'pincode', 'taluka', 'district',
  'state', 'PPAnnualIncome', 'PPCaste', 'PPEducation', 'PPResidingCountry', 'PPResidingState',
  'PPResidingCity', 'PPHeight', 'PPWeight', 'PPSkinColor', 'PPAge', 'PPMarriageStatus',
  'PPReligion', 'PPMotherTongue', 'PPDiet', 'PPMangal',
];

function namesOf(group: DetailsGroup): DetailField[] {
  const names = fieldsOf(group).map(({ name }) => name);
  return inOrder(names, RELEASED_ORDER);
}

export const FIELD_NAMES = DETAILS_GROUPS.flatMap(namesOf);

/** Plain shapes, because a schema's own `.fields` has lost their types. */
export const FIELD_SCHEMAS = shapeOf(DETAILS_GROUPS, (group) =>
  shapeOf(namesOf(group), (name) => schemaOf(FIELD[name])),
) as { [Group in DetailsGroup]: Schemas<(typeof TABLE)[Group]> };

type PartialSchemas<Entries> = {
  -readonly [Name in keyof Entries]: ReturnType<typeof optional<ValueOf<Entries[Name]>>>;
};

/** For staff, who may leave any field out, and give a landline as a relative's number. */
export const partialSchemasOf = <Group extends DetailsGroup>(group: Group) =>
  shapeOf(namesOf(group), (name) => schemaOf(FIELD[name], 'inPart')) as PartialSchemas<
    (typeof TABLE)[Group]
  >;
