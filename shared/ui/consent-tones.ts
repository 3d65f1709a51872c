/** The tone of the badge for each state of a consent. */
export const CONSENT_TONES = {
  given: 'success',
  refused: 'danger',
  outdated: 'warning',
  missing: 'warning',
} as const;
