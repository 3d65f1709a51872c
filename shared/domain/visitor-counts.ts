// What a visitor may ask for a count of. docs/owner/search.md says why the choices are fixed.

export const COUNTED_GENDERS = ['Female', 'Male'] as const;

/** They do not overlap, so no two answers differ by a single year. */
export const AGE_BANDS = ['18-24', '25-29', '30-34', '35-39', '40-49', '50-99'] as const;
