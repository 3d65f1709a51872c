import { LIKENESSES, type Likeness, type Lookalike } from '#shared/contracts/records/flags.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { UploadType } from '#shared/domain/uploads.ts';
import type { Scope } from '#api/platform/services.ts';
import { knownNameOf } from '../members/imported.ts';
import type { Member } from '../members/model.ts';
import { membersByIds } from '../members/store.ts';
import { bannedMarks, matches, memberMarks } from './tables.ts';
import {
  contactTraits,
  familyNumbers,
  familyTrait,
  markOf,
  mobileTrait,
  nameTraits,
} from './traits.ts';

type Found = [memberId: number, likeness: Likeness];

/** An office's own number may be in thousands of profiles. */
const MOST_READ = 30;
const MOST_SHOWN = 8;

async function byPictures(scope: Scope, { id }: Member): Promise<Found[]> {
  const rows = (await matches(scope)
    .join('picture_prints as own', 'own.id', 'printId')
    .join('picture_prints as other', 'other.id', 'otherId')
    .where('own.memberId', id)
    .select('other.memberId', 'other.type')
    .limit(MOST_READ)) as { memberId: number; type: UploadType }[];
  return rows.map((row) => [row.memberId, row.type === 'document' ? 'sameDocument' : 'samePhoto']);
}

async function byMarks(scope: Scope, likeness: Likeness, traits: string[]): Promise<Found[]> {
  const sharing = memberMarks(scope).whereIn('mark', traits.map(markOf)).limit(MOST_READ);
  return (await sharing.pluck('memberId')).map((id) => [id, likeness]);
}

async function byOwnNumbers({ db }: Scope, numbers: string[]): Promise<Found[]> {
  const ids = await db<Member>('members').whereIn('mobileNumber', numbers).pluck('id');
  return ids.map((id) => [id, 'sharedFamilyNumber']);
}

async function byTraces(scope: Scope, sought: [Likeness, string[]][]): Promise<Found[]> {
  const digests = new Map(
    sought.flatMap(([likeness, traits]) =>
      traits.flatMap((trait) => scope.vault.lasting.forms(trait)).map((form) => [form, likeness]),
    ),
  );
  const rows = await bannedMarks(scope)
    .whereIn('digest', [...digests.keys()])
    .limit(MOST_READ);
  return rows.flatMap(({ memberId, digest }): Found[] => {
    const likeness = digests.get(digest);
    return likeness ? [[memberId, likeness]] : [];
  });
}

async function search(scope: Scope, member: Member): Promise<Found[]> {
  const family = familyNumbers(member);
  const numbers = (member.mobileNumber ? [...family, member.mobileNumber] : family).map(
    familyTrait,
  );
  const names = nameTraits(member);
  const found = await Promise.all([
    byPictures(scope, member),
    byMarks(scope, 'sameNameAndBirthDate', names),
    byMarks(scope, 'sharedFamilyNumber', numbers),
    byOwnNumbers(scope, family),
    byTraces(scope, [
      ['sameContact', contactTraits(member)],
      ['sameNameAndBirthDate', names],
      ['sharedFamilyNumber', [...numbers, ...family.map(mobileTrait)]],
    ]),
  ]);
  return found.flat();
}

/** Banned members first, then by the gravest likeness. */
function rank({ banned, likenesses: [gravest] }: Lookalike): number {
  return LIKENESSES.findIndex((each) => each === gravest) - (banned ? LIKENESSES.length : 0);
}

/** Other profiles, present or banned and deleted, that may be the same person's. */
export async function lookalikesOf(scope: Scope, member: Member): Promise<Lookalike[]> {
  const found = await search(scope, member);
  const ids = [...new Set(found.map(([id]) => id))].filter((id) => id !== member.id);
  const others = await membersByIds(scope, ids);

  const lookalikes = ids.map((id): Lookalike => {
    const other = others.find((each) => each.id === id);
    const shared = found.filter(([each]) => each === id).map(([, likeness]) => likeness);
    return {
      member: {
        id: other?.publicId ?? null,
        profileNumber: profileNumber(id),
        fullName: (other && knownNameOf(other)) || null,
      },
      // Only a suspended member leaves anything to be found by after deletion.
      banned: other?.suspendedAt !== null,
      likenesses: LIKENESSES.filter((likeness) => shared.includes(likeness)),
    };
  });
  return lookalikes.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
}
