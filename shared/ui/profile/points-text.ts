import type { Points } from '#shared/contracts/records/compatibility.ts';

/** "24", or "18.5–26" where something is not known. */
export const pointsText = ({ least, most }: Points) =>
  least === most ? String(least) : `${least}–${most}`;
