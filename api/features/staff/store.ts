import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Staff, StaffSession } from '../access/models.ts';

/** Runs `work` in a transaction, on the staff member as they are by then. */
export function withStaff<T>(
  scope: Scope,
  { publicId }: { publicId: string },
  work: (tx: Tx, staff: Staff) => Promise<T>,
): Promise<T> {
  return transact(scope, async (tx) =>
    work(tx, found(await Staff.query(tx.db).findOne({ publicId }).forUpdate())),
  );
}

export const endSessionsOf = ({ db }: Scope, staff: Staff) =>
  StaffSession.query(db).delete().where({ staffId: staff.id });
