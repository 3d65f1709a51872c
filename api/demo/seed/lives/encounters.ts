import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { NEWS_DAYS } from '#shared/domain/staying-in-touch.ts';
import { gendersSeenBy, isListed, isPaid } from '#api/features/members/eligibility.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { FIXED_MEMBERS } from '../fixed-members.ts';
import { change, record, self, type Life } from './life.ts';
import { beReported, closeReport } from './report-steps.ts';

/** Longer ago than this, so that nothing counts against a member's limits for today. */
const NOT_TODAY = DAY + HOUR;

export const listedSince = ({ member }: Life) => member.approvedAt ?? Infinity;
/** The family lives among the crowd, with no stories made for it. */
export const isFixed = ({ who, member }: Life) =>
  who.serial < FIXED_MEMBERS.length && member.siblingIds.length === 0;
export const sees = (by: Life, other: Life) =>
  gendersSeenBy(by.member).includes(other.who.gender) &&
  !by.member.siblingIds.includes(other.member.id);

/** A profile that the office runs visits no one and writes nothing. */
export const isListedForOver = (ms: number, life: Life) =>
  !isOfficeRun(life.member) &&
  isListed(life.member) &&
  isPaid(life.member, life.now) &&
  listedSince(life) < life.now - ms;

/** `by` opens the profile of `other`, at some time when both were listed. */
function visit(by: Life, other: Life) {
  const createdAt = by.chance.whole(
    Math.max(listedSince(by), listedSince(other)),
    by.now - NOT_TODAY,
  );
  const pair = { byId: by.member.id, memberId: other.member.id, createdAt };
  by.rows.profile_views.push(pair);
  if (createdAt > by.now - (NEWS_DAYS - 7) * DAY) by.rows.visits.push(pair);
  change(by, { activeAt: Math.max(by.member.activeAt, createdAt) });
  return pair;
}

function takeInterest(by: Life, other: Life, revealsContact: boolean) {
  const { rows, chance } = by;
  const pair = visit(by, other);
  rows.favourites.push(pair);
  if (other.member.photoVisibility === 'onRequest') {
    rows.photo_requests.push({ ...pair, answer: chance.pick(['waiting', 'granted', 'declined']) });
  }
  if (revealsContact) {
    rows.contact_reveals.push(pair);
    record({ ...other, at: pair.createdAt }, self(by), 'contactRevealed');
  }
  return pair;
}

/** Fills every list of the man and the woman behind the printed logins. */
function surround(star: Life, others: Life[]) {
  const matches = others.filter((other) => sees(star, other) && sees(other, star));
  const guarded = matches.find(({ member }) => member.photoVisibility === 'onRequest');
  const liked = new Set([...matches.slice(-4), ...(guarded ? [guarded] : [])]);
  for (const [index, other] of [...liked].entries()) takeInterest(star, other, index < 2);
  for (const [index, admirer] of matches.slice(0, 4).entries()) {
    const pair = takeInterest(admirer, star, index < 3);
    // As if the showcase member once showed photos only on request.
    if (index < 2)
      star.rows.photo_requests.push({ ...pair, answer: index ? 'granted' : 'waiting' });
  }
}

function complain(by: Life, other: Life, turn: number) {
  const pair = visit(by, other);
  const outcome = ([null, 'dismiss', null, 'warn'] as const)[turn % 4];
  const lately = by.now - by.chance.skewed(HOUR / 2, 3 * DAY);
  const about = { ...other, at: outcome ? pair.createdAt : Math.max(pair.createdAt, lately) };
  const report = beReported(about, by);
  if (outcome) closeReport(about, report, outcome);
}

/** What the listed members of one batch did about each other. */
export function addEncounters(lives: Life[]): void {
  const listed = lives.filter((life) => isListedForOver(NOT_TODAY, life));
  const crowd = listed.filter((life) => !isFixed(life));
  const stars = listed.filter(isFixed);
  for (const star of stars) surround(star, crowd);

  // The first batch is what most demos ever hold, so it has more than its share of reports.
  const complainsEvery = stars.length > 0 ? 6 : 100;
  let visits = 0;
  for (const by of crowd) {
    const other = by.chance.pick(crowd);
    if (other === by || !sees(by, other) || other.who.gender === 'other') continue;
    if (visits % complainsEvery === 0) complain(by, other, visits / complainsEvery);
    else takeInterest(by, other, by.chance.odds(0.4));
    visits += 1;
  }
}
