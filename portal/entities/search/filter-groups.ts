import { FIELD, inOrder, isField } from '#shared/profile/fields.ts';
import { isOwnFilter, type FilterName } from '#shared/ui/filters/filters.ts';

/** Where the dialog puts each filter, and in what order. The first screen stays this short. */
// prettier-ignore
const PLACED = {
  first: [
    'age', 'income', 'height', 'marriageStatus', 'religion', 'caste', 'notMyGotra',
    'notMyRelatives', 'education', 'state', 'city',
  ],
  community: ['subCaste', 'sect', 'motherTongue', 'gotra'],
  work: ['educationLevel', 'occupation', 'workField'],
  place: ['district', 'country', 'workCity', 'workCountry', 'residenceStatus', 'willingToMove'],
  horoscope: ['minPoints'],
  life: [],
  profile: ['hasPhoto', 'notViewed'],
  own: [],
} satisfies Record<string, string[]>;

type FilterGroup = keyof typeof PLACED;
const GROUPS = Object.keys(PLACED) as FilterGroup[];
const ORDER: string[] = Object.values(PLACED).flat();

/** A filter that is not placed above goes where its entry in the table of fields suggests. */
function groupOf(name: FilterName): FilterGroup {
  const placed = GROUPS.find((group) => PLACED[group].some((each) => each === name));
  if (placed) return placed;
  if (isOwnFilter(name)) return 'own';
  if (!isField(name)) return 'profile';
  if (FIELD[name].horoscope) return 'horoscope';
  return FIELD[name].group === 'addressDetails' ? 'place' : 'life';
}

export const inGroupOrder = (names: FilterName[]) => inOrder(names, ORDER as FilterName[]);

export function inGroups(names: FilterName[]) {
  const ordered = inGroupOrder(names);
  const namesOf = (group: FilterGroup) => ordered.filter((name) => groupOf(name) === group);
  const more = GROUPS.filter((group) => group !== 'first')
    .map((group) => ({ group, names: namesOf(group) }))
    .filter((each) => each.names.length > 0);
  return { first: namesOf('first'), more };
}
