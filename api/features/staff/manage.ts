import type { Input } from '#shared/contracts/table.ts';
import { hashPassword } from '#api/platform/crypto/passwords.ts';
import { newPublicId, newReadableSecret } from '#api/platform/crypto/tokens.ts';
import { duplicatedColumn } from '#api/platform/db/dialect.ts';
import { writeStored } from '#api/platform/db/stored-settings.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found, invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff } from '../access/models.ts';
import { hashNewPassword } from '../access/passwords.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { endSessionsOf, withStaff } from './store.ts';
import { revokeCodesMadeBy } from '#api/features/accounts/mailed-tokens.ts';

// The console and the command line both come through here.

/** The password that its holder chose, or else a temporary one that they must change. */
async function firstPassword({ now }: Scope, chosen: string | undefined) {
  const password = chosen ?? newReadableSecret(3);
  const passwordHash = await (chosen
    ? hashNewPassword('password', chosen)
    : hashPassword(password));
  return { password, columns: { passwordHash, passwordChosenAt: chosen ? now() : null } };
}

type NewStaff = Pick<Staff, 'name' | 'mobileNumber' | 'role'>;

export async function addStaff(scope: Scope, by: Actor, given: NewStaff, chosen?: string) {
  const { password, columns } = await firstPassword(scope, chosen);
  const staff = await transact(scope, async (tx) => {
    const row = { ...given, ...columns, publicId: newPublicId(), createdAt: tx.now() };
    await recordEvent(tx, by, 'staffAdded', null, { subject: given.name, to: given.role });
    return Staff.query(tx.db).insertAndFetch(row);
  }).catch((error: unknown) => {
    if (!duplicatedColumn(error, 'mobileNumber')) throw error;
    throw invalidField('mobileNumber', (t) => t('api-errors:staffMobileTaken'));
  });
  return { staff, password };
}

export async function resetStaff(scope: Scope, by: Actor, publicId: string, chosen?: string) {
  const { password, columns } = await firstPassword(scope, chosen);
  return withStaff(scope, { publicId }, async (tx, staff) => {
    const noAuthenticator = {
      authenticatorSecret: null,
      enrolledAt: null,
      lastCodeStep: null,
      recoveryCodes: null,
    };
    await staff.$query(tx.db).patch({ ...columns, ...noAuthenticator });
    await endSessionsOf(tx, staff);
    await revokeCodesMadeBy(tx, staff);
    await recordEvent(tx, by, 'staffReset', null, { subject: staff.name });
    return { staff, password };
  });
}

type StaffChange = Omit<Input<'/admin/staff/update'>, 'staffId'>;

export function updateStaff(scope: Scope, by: Actor, publicId: string, change: StaffChange) {
  return transact(scope, async (tx) => {
    // All of them are locked, or two owners could each remove the other.
    const everyone = await Staff.query(tx.db).orderBy('id').forUpdate();
    const staff = found(everyone.find((each) => each.publicId === publicId));
    const { role, takesMoney, disabled } = change;
    const subject = staff.name;

    if (role && role !== staff.role) {
      await recordEvent(tx, by, 'staffRoleChanged', null, { subject, from: staff.role, to: role });
      await staff.$query(tx.db).patch({ role });
    }
    if (takesMoney !== undefined && takesMoney !== (staff.takesMoneyAt !== null)) {
      const action = takesMoney ? 'takingMoneyAllowed' : 'takingMoneyStopped';
      await recordEvent(tx, by, action, null, { subject });
      await staff.$query(tx.db).patch({ takesMoneyAt: takesMoney ? tx.now() : null });
    }
    if (disabled !== undefined && disabled !== (staff.disabledAt !== null)) {
      await recordEvent(tx, by, disabled ? 'staffDisabled' : 'staffEnabled', null, { subject });
      await staff.$query(tx.db).patch({ disabledAt: disabled ? tx.now() : null });
      await endSessionsOf(tx, staff);
      await revokeCodesMadeBy(tx, staff);
    }
    const anOwner = await Staff.query(tx.db).findOne({ role: 'owner', disabledAt: null });
    if (!anOwner) throw new ApiError('LAST_OWNER');
    return staff;
  });
}

export function requireAuthenticator(scope: Scope, by: Actor, required: boolean) {
  const rule = required ? 'required' : 'optional';
  return transact(scope, async (tx) => {
    await writeStored(tx.db, 'authenticator', rule);
    await recordEvent(tx, by, 'authenticatorRuleChanged', null, { to: rule });
  });
}
