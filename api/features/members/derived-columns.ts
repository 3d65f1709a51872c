import { termKey } from '#shared/domain/terms.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import { fullNameOf, isManagedByRelative } from './details.ts';
import type { MemberFields } from './model.ts';
import { stageIndex, stageReached } from './eligibility.ts';

const firstCharacters = (text: string, count: number) => Array.from(text).slice(0, count).join('');
const sortKey = (text: string | null | undefined) =>
  firstCharacters(text?.toLowerCase() ?? '', 100);

export const cityKey = (city: string) => sortKey(termKey('city', city));

/** Copies of what the staff lists filter and sort by. Blank, not null, so that every sort is total. */
export function derivedColumns(member: MemberFields) {
  const { personalDetails: personal, basicDetails: basic, addressDetails: place } = member.details;
  return {
    stage: stageIndex(stageReached(member)),
    nameKey: sortKey(fullNameOf(member.details)),
    gender: personal?.gender ?? '',
    dateOfBirth: personal?.dateOfBirth ?? '',
    marriageStatus: personal?.marriageStatus ?? '',
    managedByRelative: Number(isManagedByRelative(member.details)),
    educationKey: sortKey(basic?.education),
    occupationKey: sortKey(basic?.occupation),
    income: basic?.income == null ? -1 : incomeSpan(basic.income).min,
    height: basic?.height ?? 0,
    cityKey: place?.city ? cityKey(place.city) : '',
    state: indianStateOf(place) ?? '',
  };
}
