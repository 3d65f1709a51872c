import { Model } from 'objection';
import type { Role } from '#shared/domain/staff.ts';

export class Staff extends Model {
  static override tableName = 'staff';
  static override jsonAttributes = ['recoveryCodes'];

  declare id: number;
  declare publicId: string;
  declare name: string;
  declare mobileNumber: string;
  declare role: Role;
  declare passwordHash: string;
  /** `null` while the password is a temporary one that someone else has seen. */
  declare passwordChosenAt: number | null;
  /** Sealed. It counts only once `enrolledAt` is set. */
  declare authenticatorSecret: string | null;
  declare enrolledAt: number | null;
  /** The time step of the last code taken, so that no code works twice. */
  declare lastCodeStep: number | null;
  /** Digests of the unused ones. */
  declare recoveryCodes: string[] | null;
  declare createdAt: number;
  declare lastSignInAt: number | null;
  declare disabledAt: number | null;
}

class Session extends Model {
  declare id: number;
  declare tokenHash: string;
  declare createdAt: number;
  declare lastSeenAt: number;
  declare expiresAt: number;
}

export class MemberSession extends Session {
  static override tableName = 'member_sessions';

  declare publicId: string;
  declare memberId: number;
  declare userAgent: string;
}

export class StaffSession extends Session {
  static override tableName = 'staff_sessions';

  declare staffId: number;
  declare lockedAt: number | null;
}
