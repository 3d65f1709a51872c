/** Across all codes, until the next sign-in. The link still works, since it cannot be guessed. */
export const MOST_WRONG_CODES = 5;

export const CODE_MINUTES = 10;

/** Asking for a code by SMS again sooner than this sends nothing. */
export const RESEND_SECONDS = 30;
