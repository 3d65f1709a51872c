import { nameIn } from '#shared/profile/named.ts';
import { answered, answerLabel } from '#shared/profile/own-fields.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Parts } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { readOwnFields } from '#api/features/members/additions.ts';
import { presentChecks } from '#api/features/members/checks.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentSelf } from '#api/features/members/present.ts';

/** The account has these by their keys, which tell a reader nothing. */
async function ownAnswersInWords(scope: Scope, { details, language }: Member) {
  const lines = answered(await readOwnFields(scope), details.ownFields).map(
    ({ field, answer }) => ({
      question: nameIn(field, language),
      answer: answerLabel(field, answer, language),
    }),
  );
  return lines.length > 0 && { ownFields: lines };
}

/** All that is kept about a member: their own row, then what each other table gives. */
export async function ownData(scope: Scope, member: Member): Promise<Parts> {
  const data = {
    account: {
      ...presentSelf(scope, member),
      joinedAt: isoInstant(member.joinedAt),
      joinedFrom: member.joinedFrom,
      phones: member.phones,
      oldNumber: member.oldNumber,
      lastActiveAt: isoInstant(member.activeAt),
    },
    checks: presentChecks(member),
    ...(await ownAnswersInWords(scope, member)),
  };
  for (const { rules } of scope.tables) Object.assign(data, await rules.download?.(scope, member));
  return data;
}
