import type { Introduction, IntroductionSide } from '#shared/contracts/records/introduction.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { staffNames } from '../access/models.ts';
import { mainPhoneOf } from '../members/numbers.ts';
import { isOfficeRun } from '../members/office-run.ts';
import { memberLink } from '../members/present.ts';
import { membersByIds } from '../members/store.ts';
import { gapsOfReader } from './eligibility.ts';
import { sideOf, type IntroductionRow } from './model.ts';

/** Looks up everyone in `rows` at once, and gives the function that presents each row to staff. */
export async function introductionPresenter(scope: Scope, rows: IntroductionRow[]) {
  const ids = rows.flatMap(({ memberId, otherId }) => [memberId, otherId]);
  const members = new Map((await membersByIds(scope, ids)).map((member) => [member.id, member]));
  const nameOf = await staffNames(scope);

  function presentSide(row: IntroductionRow, id: number): IntroductionSide {
    const member = members.get(id);
    return {
      member: memberLink(id, member),
      phone: member ? mainPhoneOf(member) : null,
      officeRun: member !== undefined && isOfficeRun(member),
      answer: sideOf(row, { id }).answer,
      gaps: member ? gapsOfReader(scope, member) : [],
    };
  }

  return (row: IntroductionRow): Introduction => ({
    id: row.publicId,
    to: presentSide(row, row.memberId),
    of: presentSide(row, row.otherId),
    stage: row.stage,
    how: row.how,
    by: row.byStaffId === null ? null : nameOf(row.byStaffId),
    at: isoInstant(row.createdAt),
  });
}
