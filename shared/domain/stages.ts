/** How far a member has ever come, in order. The funnel and the staff lists count by it. */
export const STAGES = ['signedUp', 'paid', 'details', 'submitted', 'approved'] as const;
export type Stage = (typeof STAGES)[number];
