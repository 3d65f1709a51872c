import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentToStaff } from '#api/features/members/present.ts';
import { withMember } from '#api/features/members/store.ts';

/** Changes the member that the call names, and answers their record as it is afterwards. */
export function careFor(
  { app, staff, input }: { app: Scope; staff: Staff; input: { userId: string } },
  change: (tx: Tx, member: Member) => Promise<Member>,
) {
  return withMember(app, { publicId: input.userId }, async (tx, member) =>
    presentToStaff(tx, await change(tx, member), staff),
  );
}
