import type { ProfileFilters } from '#shared/contracts/records/search-filters.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Gender } from '#shared/domain/choices.ts';
import { COUNTED_GENDERS } from '#shared/domain/visitor-counts.ts';
import { unlessFull } from '#api/platform/full-disk.ts';
import type { Scope } from '#api/platform/services.ts';
import { keepByProfile } from '../../members/search-index/field-filters.ts';
import { currentIndex } from '../../members/search-index/follow.ts';
import { Selection } from '../../members/search-index/selection.ts';
import { blur } from './blur.ts';
import { KEPT_MS, VisitorCount } from './model.ts';

/** Counts those whom an approved member could find. */
async function countShown(scope: Scope, genders: readonly Gender[], filters: ProfileFilters) {
  const index = await currentIndex(scope);
  const selection = new Selection(index.texts.listedAs.holding(genders));
  await keepByProfile(scope, index, selection, filters, 'member');
  selection.keepInRange(index.numbers.paidUntil, { min: scope.now() + 1 });
  return selection.count();
}

/**
 * A bureau that has just listed its register should not look empty for a week. The test is of the
 * whole site, so the moment of a recount says nothing about any one group.
 */
const stillHolds = (kept: VisitorCount, now: number, siteSize: number) =>
  now - kept.countedAt < KEPT_MS &&
  Math.abs(siteSize - kept.siteSize) < Math.max(10, kept.siteSize / 2);

export async function answerVisitor(scope: Scope, gender: Gender, filters: ProfileFilters) {
  const now = scope.now();
  const question = scope.vault.digest(`visitorCount ${JSON.stringify([gender, filters])}`);
  const siteSize = await countShown(scope, COUNTED_GENDERS, {});
  const kept = await VisitorCount.query(scope.db).findOne({ question });
  if (kept && stillHolds(kept, now, siteSize)) return kept.atLeast;

  // Not drawn at random: requests that race, or meet a full disk, must not each get their own blur.
  const atLeast = blur(await countShown(scope, [gender], filters), {
    lasting: question,
    passing: `${question} ${dayInIndia(now)} ${siteSize}`,
  });
  const row = { question, atLeast, countedAt: now, siteSize };
  await unlessFull(
    scope,
    VisitorCount.knexTable(scope.db).insert(row).onConflict('question').merge(),
  );
  return atLeast;
}
