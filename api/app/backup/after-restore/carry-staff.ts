import type { Knex } from 'knex';
import type { ModelObject } from 'objection';
import { authenticatorPurpose, Staff } from '#api/features/access/models.ts';
import { writeStored } from '#api/platform/db/stored-settings.ts';
import type { Scope } from '#api/platform/services.ts';
import { carryRows, resealed, type Carrying } from './carrying.ts';

const COUNTED = ['role', 'passwordHash', 'enrolledAt', 'disabledAt'] as const;

/** Staff come over whole, those added since too: one of them may now be the only owner. */
export async function carryStaff(carrying: Carrying): Promise<number> {
  await carryRows<{ name: string; value: string }>(carrying, 'settings', async (tx, row) => {
    if (row.name === 'authenticator') await writeStored(tx.db, row.name, row.value);
    return false;
  });
  return carryRows<ModelObject<Staff>>(carrying, 'staff', async (tx, staff) => {
    const before = await Staff.query(tx.db).findById(staff.id);
    const authenticatorSecret =
      staff.authenticatorSecret &&
      resealed(tx, staff.authenticatorSecret, authenticatorPurpose(staff));
    const enrolledAt = authenticatorSecret ? staff.enrolledAt : null;
    const row = { ...staff, authenticatorSecret, enrolledAt };
    // Past the model, since the row's JSON is already text.
    const stored: Knex.QueryBuilder = Staff.knexTable(tx.db);
    await (before ? stored.where({ id: row.id }).update(row) : stored.insert(row));
    return COUNTED.some((column) => before?.[column] !== row[column]);
  });
}

/** For when no one can say who has been disabled since. Returns how many now wait. */
export const disableAllButOwners = ({ db, now }: Scope) =>
  Staff.query(db)
    .whereNot({ role: 'owner' })
    .whereNull('disabledAt')
    .patch({ disabledAt: now() })
    .execute();
