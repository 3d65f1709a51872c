import { formatHeight } from '#shared/domain/input/height.ts';
import type { Range } from '#shared/domain/input/range.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { degreeBits } from '#api/domain/preferences/degrees.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import { DIET_CODES, MANGAL_CODES, MARRIAGE_CODES, termCode, type Term } from './codes.ts';

/** Partner preferences in the codes of a listing, so that ranking compares only numbers. */
export interface Wishes {
  age?: Range;
  height?: Range;
  income?: Range;
  marriageStatus?: number[];
  religion?: number[];
  caste?: number[];
  motherTongue?: number[];
  /** A bit mask. The other member must have one of these bits. */
  degrees?: number;
  state?: number[];
  city?: number[];
  diet?: number[];
  mangal?: number[];
}

/** 164, 165 and 166 cm are all shown as 5′5″, so a range that ends there takes in all three. */
function toEdgeOfInch(cm: number | undefined, outward: 1 | -1): number | undefined {
  if (cm === undefined) return undefined;
  return formatHeight(cm + outward) === formatHeight(cm) ? toEdgeOfInch(cm + outward, outward) : cm;
}

const coded = (codes: Record<string, number | null>, values?: string[]) =>
  values?.flatMap((value) => codes[value] ?? []);

const termCodes = (term: Term, values?: string[]) =>
  values?.flatMap((value) => termCode(term, value) ?? []);

export function wishesOf(details: PartialDetails): Wishes {
  const wanted = readPreferences(details).preferences;
  const { PPHeight: height, PPDiet: diets } = wanted;
  return {
    age: wanted.PPAge,
    height: height && { min: toEdgeOfInch(height.min, -1), max: toEdgeOfInch(height.max, 1) },
    income: wanted.PPAnnualIncome,
    marriageStatus: coded(MARRIAGE_CODES, wanted.PPMarriageStatus),
    religion: termCodes('religion', wanted.PPReligion),
    caste: termCodes('caste', wanted.PPCaste),
    motherTongue: termCodes('motherTongue', wanted.PPMotherTongue),
    degrees: wanted.PPEducation && degreeBits(wanted.PPEducation),
    state: termCodes('state', wanted.PPResidingState),
    city: termCodes('city', wanted.PPResidingCity),
    diet: coded(DIET_CODES, diets?.includes('vegetarian') ? [...diets, 'vegan', 'jain'] : diets),
    mangal: coded(MANGAL_CODES, wanted.PPMangal),
  };
}
