import { useMember } from '#portal/entities/member/use-member.ts';
import { usesHoroscopeMatching } from '#shared/domain/horoscope/quarters.ts';
import { keepsHoroscopes } from '#shared/domain/religions.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { FILTERS_AFTER_APPROVAL } from '#shared/profile/search.ts';
import {
  namesInForce,
  searchFilterOf,
  type FilterName,
  type Filters,
} from '#shared/ui/filters/filters.ts';
import { useFilterNames } from '#shared/ui/filters/use-filter-names.ts';

const needsApproval = (name: FilterName) => FILTERS_AFTER_APPROVAL.includes(searchFilterOf(name));

const isOfHoroscope = (name: FilterName) =>
  name === 'minPoints' || (isField(name) && FIELD[name].horoscope === true);

/** The filters that the dialog has a control for, and those that wait for the member's approval. */
export function useOfferedFilters(inForce: Filters) {
  const { state, userDetails } = useMember();
  const { personalDetails, basicDetails, familyDetails } = userDetails ?? {};

  /** No one is asked to add a gotra or a rashi that their profile's form would not ask for. */
  function fits(name: FilterName) {
    const customary = keepsHoroscopes(personalDetails?.religion);
    if (name === 'notMyGotra') return customary || Boolean(familyDetails?.gotra);
    if (!isOfHoroscope(name)) return true;
    return basicDetails?.gunaMilan !== 'no' && (customary || usesHoroscopeMatching(basicDetails));
  }

  const fitting = useFilterNames('member').filter(fits);
  const later = state === 'active' ? [] : fitting.filter(needsApproval);
  const usable = fitting.filter((name) => !later.includes(name));
  // One that is in force always has a control, so that it can be seen and taken off.
  const offered = [...new Set([...usable, ...namesInForce(inForce)])];
  return { offered: offered.filter((name) => name !== 'fullName'), later };
}
