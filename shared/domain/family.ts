/** On one sign-in. */
export const MOST_CANDIDATES = 4;

export const HAND_OVER_LINK_DAYS = 3;
