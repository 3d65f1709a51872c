import type { MemberRecord } from '#shared/contracts/records/member.ts';

/** What the member has saved, or else what the spreadsheet that they came from said. */
export const knownDetails = ({ userDetails, importedDetails }: MemberRecord) => ({
  ...importedDetails,
  ...userDetails,
});
