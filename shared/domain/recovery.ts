/** Across all codes, until the next sign-in. The link still works, since it cannot be guessed. */
export const MOST_WRONG_CODES = 5;
