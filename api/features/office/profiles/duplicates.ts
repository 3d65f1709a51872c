import type { Input, Output } from '#shared/contracts/table.ts';
import { compareNames } from '#shared/domain/names/likeness.ts';
import { DUPLICATE_CLUES } from '#shared/domain/office.ts';
import type { Scope } from '#api/platform/services.ts';
import { ageOf } from '#api/features/members/details.ts';
import { holdersOfOldNumbers, holdersOfPhones } from '#api/features/members/numbers.ts';
import { memberLink } from '#api/features/members/present.ts';
import { membersByIds, namedMember } from '#api/features/members/store.ts';
import { MemberMark } from '#api/features/review/flags/tables.ts';
import { markOf, nameTraits } from '#api/features/review/flags/traits.ts';

type Typed = Input<'/admin/user/duplicates'>;
type Someone = Pick<Typed, 'firstName' | 'dateOfBirth'>;

/** An agent's number, or the office's own, may be on hundreds of profiles. */
const MOST_READ = 200;
const MOST_SHOWN = 8;

async function namesakes({ db }: Scope, typed: Typed): Promise<number[]> {
  const { firstName, middleName, lastName, dateOfBirth } = typed;
  if (!firstName || !dateOfBirth) return [];
  const personalDetails = { firstName, middleName, lastName, dateOfBirth };
  const marks = nameTraits({ details: { personalDetails } }).map(markOf);
  return MemberMark.query(db).whereIn('mark', marks).limit(MOST_READ).pluck('memberId');
}

/** Brothers and sisters share a number and a surname, so the first name decides. */
export function mayBeSamePerson({ firstName, dateOfBirth }: Someone, theirs?: Someone): boolean {
  const bornApart = Boolean(
    dateOfBirth && theirs?.dateOfBirth && dateOfBirth !== theirs.dateOfBirth,
  );
  if (!firstName || !theirs?.firstName) return !bornApart;
  const names = compareNames(firstName, theirs.firstName);
  return names === 'same' || (names === 'close' && !bornApart);
}

/** Members who may be the person being typed in, and after them others who share a number. */
export async function findDuplicates(
  scope: Scope,
  typed: Typed,
): Promise<Output<'/admin/user/duplicates'>> {
  const { userId, phones = [], oldNumber } = typed;
  const self = userId ? await namedMember(scope, userId) : undefined;
  const idsIn = (holders: Map<string, number[]>) => [...holders.values()].flat();
  const holders = {
    oldNumber: idsIn(await holdersOfOldNumbers(scope, oldNumber ? [oldNumber] : [])),
    nameAndBirthDate: await namesakes(scope, typed),
    phone: idsIn(await holdersOfPhones(scope, phones)),
  };
  const ids = [...new Set(Object.values(holders).flat())].filter((id) => id !== self?.id);

  const people = (await membersByIds(scope, ids.slice(0, MOST_READ))).map((other) => {
    const shared = DUPLICATE_CLUES.filter((clue) => holders[clue].includes(other.id));
    return {
      member: memberLink(other.id, other),
      oldNumber: other.oldNumber,
      age: ageOf(other.details, scope.now()),
      shared,
      likely:
        shared.some((clue) => clue !== 'phone') ||
        mayBeSamePerson(typed, other.details.personalDetails),
    };
  });
  people.sort((one, other) => Number(other.likely) - Number(one.likely));
  return { people: people.slice(0, MOST_SHOWN) };
}
