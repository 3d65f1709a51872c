import type { Input } from '#shared/contracts/table.ts';
import { verifyPassword } from '#api/platform/crypto/passwords.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { Staff } from '../access/models.ts';
import { withGuessLimit } from '../access/passwords.ts';
import { startStaffSession } from '../access/staff-sessions.ts';
import { recordEvent } from '../audit/record.ts';
import { takeSecondFactor } from './authenticator.ts';
import { withStaff } from './store.ts';

export async function signInStaff(scope: Scope, input: Input<'/admin/login'>, origin: Origin) {
  const { mobileNumber, password, code } = input;
  const account = `staff ${mobileNumber}`;
  const known = await Staff.query(scope.db).findOne({ mobileNumber, disabledAt: null });
  const right = await withGuessLimit(scope, account, origin, () =>
    verifyPassword(known?.passwordHash, password),
  );
  if (!known || !right) throw new ApiError('WRONG_CREDENTIALS');

  if (known.enrolledAt !== null) {
    if (!code) throw new ApiError('CODE_REQUIRED');
    const check = () => withStaff(scope, known, (tx, staff) => takeSecondFactor(tx, staff, code));
    if (!(await withGuessLimit(scope, account, origin, check)))
      throw new ApiError('CODE_INCORRECT');
  }

  return withStaff(scope, known, async (tx, staff) => {
    // A reset while the old password was being checked must still shut this device out.
    if (staff.passwordHash !== known.passwordHash) throw new ApiError('WRONG_CREDENTIALS');
    await staff.$query(tx.db).patch({ lastSignInAt: tx.now() });
    await recordEvent(tx, staff, 'staffSignedIn', null);
    return { staff, token: await startStaffSession(tx, staff.id) };
  });
}
