/** A code from the office gives a profile its first sign-in, or a sign-in a new password. */
export const CONFIRMATION_KINDS = ['takeover', 'signIn'] as const;
export type ConfirmationKind = (typeof CONFIRMATION_KINDS)[number];

export const INVITATION_DAYS = 30;
export const SIGN_IN_CODE_HOURS = 24;
