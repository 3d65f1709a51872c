import type { Model } from 'objection';
import type { Role } from '#shared/domain/staff.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { signInIds, type Sharer } from '../members/sign-in.ts';

export interface Staff extends Model {
  id: number;
  publicId: string;
  name: string;
  mobileNumber: string;
  role: Role;
  passwordHash: string;
  /** `null` while the password is a temporary one that someone else has seen. */
  passwordChosenAt: number | null;
  /** Sealed. It counts only once `enrolledAt` is set. */
  authenticatorSecret: string | null;
  enrolledAt: number | null;
  /** The time step of the last code taken, so that no code works twice. */
  lastCodeStep: number | null;
  /** Digests of the unused ones. */
  recoveryCodes: string[] | null;
  createdAt: number;
  lastSignInAt: number | null;
  disabledAt: number | null;
  /** Set while an owner lets them record payments. */
  takesMoneyAt: number | null;
}

export const takesMoney = ({ role, takesMoneyAt }: Staff) =>
  role === 'owner' || takesMoneyAt !== null;

export const authenticatorPurpose = ({ publicId }: Pick<Staff, 'publicId'>) =>
  `authenticator ${publicId}`;

export const Staff: Table<Staff> = defineTable('staff', {
  json: ['recoveryCodes'],
  aboutMembers: false,
  sealed: { authenticatorSecret: authenticatorPurpose },
  digests: ['recoveryCodes'],
  onRestore: (tx) => Staff.query(tx.db).patch({ recoveryCodes: null }),
});

/** Returns a look-up from staff id to name. Staff are few and never deleted, so all are read. */
export async function staffNames({ db }: Scope) {
  const everyone = await Staff.query(db).select('id', 'name');
  const names = new Map(everyone.map(({ id, name }) => [id, name]));
  return (id: number) => names.get(id) ?? '';
}

interface Session extends Model {
  id: number;
  tokenHash: string;
  createdAt: number;
  lastSeenAt: number;
  expiresAt: number;
}

export interface MemberSession extends Session {
  publicId: string;
  /** The candidate in use. */
  memberId: number;
  userAgent: string;
}

export const MemberSession: Table<MemberSession> = defineTable('member_sessions', {
  onRestore: 'empty',
  cascade: ['memberId'],
  async download(scope, member: Member) {
    const sessions = await sessionsOf(scope, member).orderBy('id');
    const devices = sessions.map(({ userAgent, createdAt, lastSeenAt }) => ({
      userAgent,
      signedInAt: isoInstant(createdAt),
      lastSeenAt: isoInstant(lastSeenAt),
    }));
    return { devices };
  },
  evidence: { devices: true },
  movedByMerge: [],
});

/** The devices of the member's sign-in, whichever candidate they are on. */
export const sessionsOf = ({ db }: Scope, member: Sharer) =>
  MemberSession.query(db).whereIn('memberId', signInIds(member));

export interface StaffSession extends Session {
  staffId: number;
  lockedAt: number | null;
}

export const StaffSession: Table<StaffSession> = defineTable('staff_sessions', {
  aboutMembers: false,
  onRestore: 'empty',
});
