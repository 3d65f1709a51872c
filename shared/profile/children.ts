import type { PartialDetails } from './completeness.ts';

/** For search and matching. The unmarried are not asked, and have none unless they say so. */
export const childrenOf = (personal: PartialDetails['personalDetails']) =>
  personal?.children ?? (personal?.marriageStatus === 'Single' ? 'none' : null);
