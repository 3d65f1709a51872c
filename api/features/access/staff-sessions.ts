import type { StaffRestriction } from '#shared/contracts/access.ts';
import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { IDLE_LOCK_MINUTES } from '#shared/domain/staff.ts';
import type { Config } from '#api/platform/config/config.ts';
import { hashToken, newToken } from '#api/platform/crypto/tokens.ts';
import { readStored } from '#api/platform/db/stored-settings.ts';
import { NOT_WRITTEN, unlessFull } from '#api/platform/full-disk.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff, StaffSession } from './models.ts';

export const STAFF_SESSION_LIFE = 12 * HOUR;
const NOTE_USE_EVERY = MINUTE;
/** The console locks itself when idle. The server waits a little longer, as it rarely notes use. */
const IDLE_LIMIT = IDLE_LOCK_MINUTES * MINUTE + 2 * NOTE_USE_EVERY;

/** When each sign-in was last used, kept in memory while a full disk prevents writing it. */
const unwrittenUses = oncePer((_server: Config) => new Map<string, number>());

export interface SignedInStaff {
  staff: Staff;
  session: StaffSession;
  hold: StaffRestriction | null;
}

export async function startStaffSession(scope: Scope, staffId: number): Promise<string> {
  const token = newToken();
  const now = scope.now();
  await StaffSession.query(scope.db).insert({
    tokenHash: hashToken(token),
    staffId,
    createdAt: now,
    lastSeenAt: now,
    expiresAt: now + STAFF_SESSION_LIFE,
  });
  return token;
}

/** On a real site unless an owner turned it off; in the demo only if one turned it on. */
export async function isAuthenticatorRequired({ db, config }: Scope): Promise<boolean> {
  const rule = await readStored(db, 'authenticator');
  return rule ? rule === 'required' : config.kind === 'live';
}

/** What this staff member must do before using the console, apart from unlocking it. */
export async function restrictionOn(scope: Scope, staff: Staff): Promise<StaffRestriction | null> {
  if (staff.passwordChosenAt === null) return 'mustChangePassword';
  return staff.enrolledAt === null && (await isAuthenticatorRequired(scope)) ? 'mustEnrol' : null;
}

export async function findSignedInStaff(
  scope: Scope,
  token: string | undefined,
): Promise<SignedInStaff | undefined> {
  if (!token) return undefined;
  const session = await StaffSession.query(scope.db)
    .findOne({ tokenHash: hashToken(token) })
    .where('expiresAt', '>', scope.now());
  if (!session) return undefined;
  const staff = await Staff.query(scope.db).findOne({ id: session.staffId, disabledAt: null });
  if (!staff) return undefined;
  const usedAt = unwrittenUses(scope.config).get(session.tokenHash) ?? 0;
  const locked =
    session.lockedAt !== null || scope.now() - Math.max(session.lastSeenAt, usedAt) > IDLE_LIMIT;
  return { staff, session, hold: locked ? 'locked' : await restrictionOn(scope, staff) };
}

export async function noteStaffUse(scope: Scope, { session, hold }: SignedInStaff): Promise<void> {
  if (hold === 'locked' || scope.now() - session.lastSeenAt < NOTE_USE_EVERY) return;
  const noted = await unlessFull(
    scope,
    session.$query(scope.db).patch({ lastSeenAt: scope.now() }),
  );
  const unwritten = unwrittenUses(scope.config);
  if (noted === NOT_WRITTEN) unwritten.set(session.tokenHash, scope.now());
  else unwritten.delete(session.tokenHash);
}
