import type { UsualFilters } from '#shared/contracts/records/introduction.ts';
import type { Gender } from '#shared/domain/choices.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { keysHeld } from '#shared/profile/keys.ts';
import { ageOf } from '../members/details.ts';

const YEARS_APART: Partial<Record<Gender, [from: number, to: number]>> = {
  Male: [-6, 0],
  Female: [0, 6],
};
const LEAST_AGE = 18;

function agesFor(age: number, gender: Gender | null | undefined): string {
  const [from, to] = (gender && YEARS_APART[gender]) ?? [-3, 3];
  return [age + from, age + to].map((each) => Math.max(LEAST_AGE, each)).join('-');
}

/**
 * What a clerk would take for granted where a family has stated no preference, the weightiest
 * first. A register holds no preferences, and without any the newest profiles would come first.
 */
export function usualFilters(details: PartialDetails, now: number): UsualFilters[] {
  const { gender, marriageStatus, religion, caste } = details.personalDetails ?? {};
  const { PPAge, PPReligion, PPMarriageStatus, PPCaste } = details.partnerpreferences ?? {};
  const age = ageOf(details, now);
  const has = (field: 'religion' | 'caste' | 'gotra') => keysHeld(details, field).length > 0;

  const usual: UsualFilters[] = [];
  if (age && !PPAge) usual.push({ age: agesFor(age, gender) });
  if (religion && has('religion') && !PPReligion) usual.push({ religion: [religion] });
  if (marriageStatus && !PPMarriageStatus) {
    const isSingle = marriageStatus === 'Single';
    usual.push({ marriageStatus: isSingle ? ['Single'] : ['Divorced', 'Widowed'] });
  }
  if (caste && has('caste') && !PPCaste) usual.push({ caste: [caste] });
  if (has('gotra')) usual.push({ notMyGotra: true });
  return usual;
}
