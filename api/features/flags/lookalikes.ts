import { LIKENESSES, type Likeness, type Lookalike } from '#shared/contracts/records/flags.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { UploadType } from '#shared/domain/uploads.ts';
import type { Scope } from '#api/platform/services.ts';
import { fullNameOf } from '../members/details.ts';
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

async function byTraits(scope: Scope, member: Member): Promise<Found[]> {
  const family = familyNumbers(member);
  const numbers = member.mobileNumber ? [...family, member.mobileNumber] : family;
  const traits: [Likeness, string[]][] = [
    ['sameNameAndBirthDate', nameTraits(member)],
    ['sharedFamilyNumber', numbers.map(familyTrait)],
  ];
  const found: Found[] = [];
  for (const [likeness, texts] of traits) {
    const sharing = memberMarks(scope).whereIn('mark', texts.map(markOf)).limit(MOST_READ);
    for (const id of await sharing.pluck('memberId')) found.push([id, likeness]);
  }
  const signingInWithOne = scope.db<Member>('members').whereIn('mobileNumber', family);
  for (const id of await signingInWithOne.pluck('id')) found.push([id, 'sharedFamilyNumber']);

  traits.push(
    ['sharedFamilyNumber', family.map(mobileTrait)],
    ['sameContact', contactTraits(member)],
  );
  const digests = new Map(
    traits.flatMap(([likeness, texts]) =>
      texts.flatMap((text) => scope.vault.lasting.forms(text)).map((form) => [form, likeness]),
    ),
  );
  const banned = bannedMarks(scope).whereIn('digest', [...digests.keys()]);
  for (const { memberId, digest } of await banned.limit(MOST_READ)) {
    const likeness = digests.get(digest);
    if (likeness) found.push([memberId, likeness]);
  }
  return found;
}

/** Banned members first, then by the gravest likeness. */
function rank({ banned, likenesses: [gravest] }: Lookalike): number {
  return LIKENESSES.findIndex((each) => each === gravest) - (banned ? LIKENESSES.length : 0);
}

/** Other profiles, present or banned and deleted, that may be the same person's. */
export async function lookalikesOf(scope: Scope, member: Member): Promise<Lookalike[]> {
  const found = [...(await byPictures(scope, member)), ...(await byTraits(scope, member))];
  const ids = [...new Set(found.map(([id]) => id))].filter((id) => id !== member.id);
  const others = await membersByIds(scope, ids);

  const lookalikes = ids.map((id): Lookalike => {
    const other = others.find((each) => each.id === id);
    const shared = found.filter(([each]) => each === id).map(([, likeness]) => likeness);
    return {
      member: {
        id: other?.publicId ?? null,
        profileNumber: profileNumber(id),
        fullName: (other && fullNameOf(other.details)) || null,
      },
      // Only a suspended member leaves anything to be found by after deletion.
      banned: other?.suspendedAt !== null,
      likenesses: LIKENESSES.filter((likeness) => shared.includes(likeness)),
    };
  });
  return lookalikes.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
}
