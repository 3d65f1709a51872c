import type { Input } from '#shared/contracts/table.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELD, isField, isNeverNull } from '#shared/profile/fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { checkBirthDate, mergeDetails } from '#api/features/members/details.ts';
import { withOwnAnswersChecked } from '#api/features/members/own-answers.ts';

export type StaffAnswers = Input<'/admin/user/edit'>['userDetails'];

/** A required field has no `null`: cleared, it is unanswered again. */
function withoutCleared(details: PartialDetails): PartialDetails {
  const isCleared = (name: string, value: unknown) =>
    value === null && isField(name) && isNeverNull(FIELD[name]);
  const groups = Object.entries(details).map(([group, answers]) => [
    group,
    Object.fromEntries(Object.entries(answers).filter(([name, value]) => !isCleared(name, value))),
  ]);
  return Object.fromEntries(groups) as PartialDetails;
}

/** The stored details with whatever part of them staff have entered, checked as a member's are. */
export async function withStaffAnswers(
  scope: Scope,
  stored: PartialDetails,
  given: StaffAnswers = {},
): Promise<PartialDetails> {
  const answers = await withOwnAnswersChecked(scope, stored, given as PartialDetails);
  const details = withoutCleared(mergeDetails(stored, answers));
  const [was, is] = [stored.personalDetails, details.personalDetails];
  if (was?.dateOfBirth !== is?.dateOfBirth || was?.gender !== is?.gender) {
    checkBirthDate(scope, details);
  }
  return details;
}
