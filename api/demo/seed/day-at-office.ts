import type { Input } from '#shared/contracts/table.ts';
import { DAY, dayInIndia, HOUR } from '#shared/domain/calendar.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import { isListed, isPaid } from '#api/features/members/eligibility.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { logCall } from '#api/features/today/log-call.ts';
import { isFixed, isListedForOver, sees } from './lives/encounters.ts';
import type { Life } from './lives/life.ts';
import { ago, showInterest } from './romances/courtship.ts';
import { WAITING_NOTES } from './romances/scripts.ts';
import type { Office } from './staff.ts';

type Call = Omit<Input<'/admin/user/logCall'>, 'userId'>;

/** Interests that wait for the office, and calls of the last few days, some of them now due again. */
export async function addDayAtOffice(tx: Tx, office: Office, lives: Life[]) {
  const clerk = found(await Staff.query(tx.db).findById(office.support));
  const owner = found(await Staff.query(tx.db).findById(office.owner));
  const dayIn = (days: number) => dayInIndia(tx.now() + days * DAY);
  async function ring(life: Life | undefined, msAgo: number, call: Call) {
    if (life) await logCall(ago(tx, msAgo), clerk, { userId: life.member.publicId, ...call });
  }

  const families = lives.filter(({ member }) => isOfficeRun(member));
  const listed = families.filter(({ member }) => isListed(member) && isPaid(member, tx.now()));
  const senders = lives.filter((life) => !isFixed(life) && isListedForOver(7 * DAY, life));
  const answers: Call[] = [
    { outcome: 'accepted', note: 'Father would like to meet on a Sunday.' },
    { outcome: 'noAnswer', nextOn: dayIn(0) },
  ];
  for (const [index, family] of listed.slice(0, 4).entries()) {
    const gap = ({ who }: Life) => Math.abs(who.age - family.who.age);
    const [sender] = senders.filter((each) => sees(each, family)).sort((a, b) => gap(a) - gap(b));
    if (!sender) continue;
    senders.splice(senders.indexOf(sender), 1);
    await showInterest(ago(tx, (62 - index * 20) * HOUR), sender, family, WAITING_NOTES[index]);
    const answer = answers[index];
    const about = { topic: 'interest', aboutId: sender.member.publicId } as const;
    if (answer) await ring(family, 22 * HOUR, { ...about, ...answer });
  }

  const atDesk = families.filter(({ member }) => member.officeConsent === null);
  const calls: Call[] = [
    { note: 'Mother will bring the signed form and two photos.', nextOn: dayIn(-1) },
    { note: 'वडील गावी आहेत. संध्याकाळी सहानंतर फोन करा.', nextOn: dayIn(0), staffId: clerk.publicId },
    { note: 'Asks for a lower fee for two sisters.', nextOn: dayIn(0), staffId: owner.publicId },
    { note: 'Away for a wedding. Ring next week.', nextOn: dayIn(5) },
  ];
  for (const [index, call] of calls.entries()) {
    await ring(atDesk[index], (5 - index) * DAY, { outcome: 'spoke', ...call });
  }
}
