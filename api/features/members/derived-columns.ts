import { isManagedByRelative } from './details.ts';
import type { MemberFields } from './model.ts';
import { stageIndex, stageReached } from './eligibility.ts';

/** Columns of `members` that follow from the others, for queries to filter by. */
export const derivedColumns = (member: MemberFields) => ({
  stage: stageIndex(stageReached(member)),
  managedByRelative: Number(isManagedByRelative(member.details)),
});
