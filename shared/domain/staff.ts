export const ROLES = ['owner', 'reviewer', 'support'] as const;
export type Role = (typeof ROLES)[number];

/** A console left alone for this long asks for the password again. */
export const IDLE_LOCK_MINUTES = 15;

export const mayApprove = (role: Role) => role !== 'support';

export const maySeeDocuments = (role: Role) => role !== 'support';
