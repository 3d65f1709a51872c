/** On one sign-in. */
export const MOST_CANDIDATES = 4;
