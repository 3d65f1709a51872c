import type { Likeness } from '#shared/contracts/records/flags.ts';
import type { Scope } from '#api/platform/services.ts';
import { DeletedMember, FormerAccount } from '#api/features/members/deleted.ts';
import { inheritBlocks } from '#api/features/relations/browsing/blocks.ts';
import { picturesLike } from './picture-likenesses.ts';
import { Trace } from './tables.ts';
import { contactTraits, nameTraits, type Identity } from './traits.ts';

// A link is stored, so that changing the number or name that made it does not undo it. A family
// number alone makes none, nor does a sign-in that both were on: brothers and sisters share them.

/** An earlier account with the same name or picture may be the one that the deleted one copied. */
const isComingBack = ({ memberId, formerId, likeness }: FormerAccount) =>
  likeness === 'sameContact' ? memberId !== formerId : memberId > formerId;

export async function linkAccounts(scope: Scope, found: Readonly<FormerAccount>[]): Promise<void> {
  const add = (link: FormerAccount) =>
    FormerAccount.query(scope.db)
      .insert(link)
      .onConflict(['memberId', 'formerId', 'likeness'])
      .ignore();
  for (const link of found.filter(isComingBack)) {
    await add(link);
    const earlier = await FormerAccount.query(scope.db)
      .where({ memberId: link.formerId })
      .pluck('formerId');
    for (const formerId of earlier) await add({ ...link, formerId, likeness: 'throughAnother' });
    for (const formerId of new Set([link.formerId, ...earlier]))
      await inheritBlocks(scope, formerId);
  }
}

/** After members get a number, an address or a name: links them to deleted accounts that had it. */
export async function linkByTraits(scope: Scope, ...members: Identity[]): Promise<void> {
  const sought = members.flatMap((member) => {
    const digestsOf = (likeness: Likeness, traits: string[]) =>
      traits
        .flatMap((trait) => scope.vault.lasting.forms(trait))
        .map((digest) => ({ digest, likeness, member }));
    return [
      ...digestsOf('sameContact', contactTraits(member)),
      ...digestsOf('sameNameAndBirthDate', nameTraits(member)),
    ];
  });
  const rows = await Trace.query(scope.db).whereIn(
    'digest',
    sought.map(({ digest }) => digest),
  );
  const links = rows.flatMap((row) =>
    sought
      .filter(({ digest }) => digest === row.digest)
      .filter(
        ({ member, likeness }) =>
          likeness !== 'sameContact' || !member.siblingIds?.includes(row.memberId),
      )
      .map(({ member, likeness }) => ({ memberId: member.id, likeness, formerId: row.memberId })),
  );
  await linkAccounts(scope, links);
}

/** After a member's pictures have been compared with everyone's. */
export async function linkByPictures(scope: Scope, memberId: number): Promise<void> {
  const alike = await picturesLike(scope, memberId);
  if (alike.length === 0) return;
  const ids = alike.map(([id]) => id);
  const deleted = await DeletedMember.query(scope.db).findByIds(ids).pluck('memberId');
  const links = alike
    .filter(([id]) => deleted.includes(id))
    .map(([formerId, likeness]) => ({ memberId, formerId, likeness }));
  await linkAccounts(scope, links);
}
