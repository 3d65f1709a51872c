import type { Input } from '#shared/contracts/table.ts';
import { allDistricts } from '#shared/domain/places/districts.ts';
import { pickList } from '#shared/profile/added-castes.ts';
import { nameKey } from '#shared/profile/named.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { readAdditions } from '../../members/additions.ts';

const DISTRICTS = allDistricts();

const findIn = (list: readonly string[], name: string) =>
  list.find((listed) => nameKey(listed) === nameKey(name));

async function communityFilter(scope: Scope, community: string) {
  const { castes } = await readAdditions(scope);
  for (const field of ['religion', 'caste'] as const) {
    const listed = findIn(pickList(castes, field), community);
    if (listed) return { [field]: listed };
  }
  throw invalidField('community', 'notAChoice');
}

function districtFilter(name: string) {
  const district = findIn(DISTRICTS, name);
  if (!district) throw invalidField('district', 'notAChoice');
  return { district };
}

/** Only listed names pass: free text could ask about one village, or get a second blur by respelling. */
export const filtersOf = async (
  scope: Scope,
  { age, community, district }: Input<'/visitorCount'>,
) => ({
  ...(age && { age }),
  ...(community && (await communityFilter(scope, community))),
  ...(district && districtFilter(district)),
});
