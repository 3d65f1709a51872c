import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { lockMember } from '#api/features/members/store.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { attachConversation } from '#api/features/moderation/reports/conversation-routes.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { isFixed, isListedForOver, sees } from '../lives/encounters.ts';
import type { MoneyRequest } from '../lives/incidents.ts';
import type { Life } from '../lives/life.ts';
import { ago, converse, showInterest } from './courtship.ts';
import { addSavedItems } from './saved-items.ts';
import { ASKING_FOR_MONEY, IN_ENGLISH, IN_HINDI, IN_MARATHI, WAITING_NOTES } from './scripts.ts';

/** Everything here happens within this time, so only those listed before it take part. */
const LATELY = 12 * DAY;

/** Fills the interests and messages of a member behind a printed login, as far as `suitors` go. */
async function court(tx: Tx, star: Life, suitors: Life[]) {
  const scenes: ((other: Life) => Promise<void>)[] = [
    (other) => converse(tx, [other, star], IN_HINDI, { beganAgo: 6 * DAY, endedAgo: 2 * HOUR }),
    (other) => converse(tx, [star, other], IN_ENGLISH, { beganAgo: 9 * DAY, endedAgo: 26 * HOUR }),
    (other) =>
      converse(tx, [other, star], ASKING_FOR_MONEY, { beganAgo: 4 * DAY, endedAgo: 7 * HOUR }),
    ...WAITING_NOTES.map(
      (note, index) => (other: Life) =>
        showInterest(ago(tx, (3 + index * 29) * HOUR), other, star, note),
    ),
    (other) => showInterest(ago(tx, 2 * DAY), star, other, WAITING_NOTES[1]),
    (other) => showInterest(ago(tx, 5 * DAY), star, other),
  ];
  for (const [index, scene] of scenes.entries()) {
    const suitor = suitors[index];
    if (suitor) await scene(suitor);
  }
}

/** Nearest in age first, among those who have no other part in the star's story. */
function suitorsOf(star: Life, crowd: Life[]): Life[] {
  const { id } = star.member;
  const known = star.rows.profile_views.flatMap(({ byId, memberId }) =>
    byId === id || memberId === id ? [byId, memberId] : [],
  );
  const gap = ({ who }: Life) => Math.abs(who.age - star.who.age);
  return crowd
    .filter((other) => sees(star, other) && sees(other, star) && !known.includes(other.member.id))
    .sort((a, b) => gap(a) - gap(b));
}

async function addMoneyRequest(tx: Tx, { asker, victim, reportId }: MoneyRequest) {
  await converse(tx, [asker, victim], ASKING_FOR_MONEY, { beganAgo: 2 * DAY, endedAgo: 4 * HOUR });
  const report = found(await ReportRow.query(tx.db).findOne({ publicId: reportId }));
  const reported = { id: asker.member.id, living: await lockMember(tx, { id: asker.member.id }) };
  await attachConversation(tx, report.id, victim.member, reported);
}

export async function addConversations(
  tx: Tx,
  lives: Life[],
  moneyRequest: MoneyRequest | undefined,
) {
  const listed = lives.filter((life) => isListedForOver(LATELY, life));
  const stars = listed.filter(isFixed).sort((a, b) => a.who.serial - b.who.serial);
  const crowd = listed.filter((life) => !isFixed(life));
  const [man, woman] = stars;
  if (man && woman) {
    await converse(tx, [man, woman], IN_MARATHI, { beganAgo: 8 * DAY, endedAgo: 20 * MINUTE });
  }
  for (const star of stars) {
    await court(tx, star, suitorsOf(star, crowd));
    await addSavedItems(tx, star);
  }
  if (moneyRequest) await addMoneyRequest(tx, moneyRequest);
}
