import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { bannedMarks, prints } from './tables.ts';
import { contactTraits, familyNumbers, familyTrait, nameTraits } from './traits.ts';

/** At deletion. A suspended member leaves enough to be known again, and anyone else nothing. */
export async function leaveTraces(tx: Tx, member: Member): Promise<void> {
  if (member.suspendedAt === null) return purgeTraces(tx, member.id);
  const family = familyNumbers(member).map(familyTrait);
  const traits = [...nameTraits(member), ...contactTraits(member), ...family];
  const digests = [...new Set(traits)].map((trait) => tx.vault.lasting.of(trait));
  await insertMany(
    tx.db,
    'banned_marks',
    digests.map((digest) => ({ memberId: member.id, digest })),
  );
}

export async function purgeTraces(tx: Tx, memberId: number): Promise<void> {
  await bannedMarks(tx).where({ memberId }).delete();
  await prints(tx).where({ memberId }).delete();
}
