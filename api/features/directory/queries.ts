import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { addDays, DAY, startOfDay } from '#shared/domain/calendar.ts';
import type { Range } from '#shared/domain/input/range.ts';
import { EXPIRING_DAYS } from '#shared/domain/office.ts';
import { valuesOf } from '#shared/profile/search.ts';
import type { Period } from '#api/platform/db/queries.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { stageIndex } from '../members/eligibility.ts';
import { membersOfImport } from '../members/imports.ts';
import { keepByProfile } from '../members/search-index/field-filters.ts';
import { currentIndex } from '../members/search-index/follow.ts';
import type { SearchIndex } from '../members/search-index/search-index.ts';
import { Selection } from '../members/search-index/selection.ts';
import { NoticeReader, NoticeRow } from '../notifications/notices.ts';
import { foundByBox } from './search-box.ts';

const instantsIn = ({ from, to }: Period): Range => ({
  ...(from && { min: Math.max(startOfDay(from), 0) }),
  ...(to && { max: startOfDay(addDays(to, 1)) - 1 }),
});

/** The filters that only staff have. */
function keepByStanding(
  scope: Scope,
  { numbers, texts }: SearchIndex,
  selection: Selection,
  query: ListQuery,
) {
  const { status, gender, suspended, hasPhoto, officeRun, stage, reached } = query;
  for (const [name, wanted] of Object.entries({ status, gender, suspended, hasPhoto, officeRun })) {
    if (wanted === null || wanted === undefined) continue;
    selection.keep(texts[name as keyof typeof texts].holding(valuesOf(wanted)));
  }
  if (stage)
    selection.keepInRange(numbers.stage, { min: stageIndex(stage), max: stageIndex(stage) });
  if (reached) selection.keepInRange(numbers.stage, { min: stageIndex(reached) });

  // No one can approve a member whose fee has run out or gone back, so they are not pending.
  const paid = query.paid ?? (status === 'PENDING' ? true : undefined);
  if (paid === true) selection.keepInRange(numbers.paidUntil, { min: scope.now() + 1 });
  if (paid === false)
    selection.keepInRange(numbers.paidUntil, { min: -Infinity, max: scope.now() });

  const { membership, consent, hasSignIn, hasRemark } = query;
  if (membership) {
    const now = scope.now();
    const ends = {
      lapsed: { max: now },
      expiring: { min: now + 1, max: now + EXPIRING_DAYS * DAY },
    };
    selection.keepInRange(numbers.paidUntil, ends[membership]);
    selection.drop(texts.standing.holding(['married']));
  }
  if (consent) selection.keep(texts.standing.holding([`consent ${consent}`]));
  if (hasSignIn !== undefined)
    selection[hasSignIn ? 'drop' : 'keep'](texts.standing.holding(['noSignIn']));
  if (hasRemark !== undefined)
    selection[hasRemark ? 'keep' : 'drop'](texts.standing.holding(['remark']));

  for (const event of ['joined', 'submitted'] as const) {
    const [from, to] = [query[`${event}From`], query[`${event}To`]];
    if (from || to) selection.keepInRange(numbers[`${event}At`], instantsIn({ from, to }));
  }
}

async function keepMeantByNotice({ db }: Scope, selection: Selection, publicId: string) {
  const notice = await NoticeRow.query(db).findOne({ publicId });
  if (!notice) throw invalidField('notice', 'invalid');
  const { id: noticeId, audience, lastId } = notice;
  if (audience === 'everyone') return selection.keepWhere((id) => id <= lastId);
  const readers = await NoticeReader.knexTable(db).where({ noticeId }).pluck('memberId');
  selection.keepOnly(readers);
}

/** The members of a list, in no order. */
export async function selectMembers(scope: Scope, query: ListQuery) {
  const index = await currentIndex(scope);
  const { fullName } = query;
  const selection = new Selection(
    fullName ? await foundByBox(scope, index, fullName) : index.everyone,
  );
  await keepByProfile(scope, index, selection, query, 'staff');
  keepByStanding(scope, index, selection, query);
  if (query.notice) await keepMeantByNotice(scope, selection, query.notice);
  if (query.fromImport) {
    selection.keepOnly(await membersOfImport(scope, query.fromImport));
  }
  return { index, selection };
}

export const countMembers = async (scope: Scope, query: ListQuery) =>
  (await selectMembers(scope, query)).selection.count();
