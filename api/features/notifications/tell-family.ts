import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { membersByIds } from '../members/store.ts';
import { tell } from './tell.ts';

/** Tells the sign-in that `leaver` shared that they have left it. */
export async function tellFamily(
  tx: Tx,
  leaver: Member,
  kind: 'candidateMoved' | 'candidateDeleted',
): Promise<void> {
  const [staying] = await membersByIds(tx, leaver.sharesWith);
  if (staying) await tell(tx, staying, { kind, profileNumber: profileNumber(leaver.id) });
}
