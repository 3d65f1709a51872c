import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { DEFAULT_DEADLINE_HOURS, URGENCY, type ReportCategory } from '#shared/domain/reports.ts';
import type { Rows } from '../rows.ts';
import { aReviewer, record, stableId, wait, type Life } from './life.ts';

type Report = Rows['reports'][number];

const COMPLAINTS: [ReportCategory, string][] = [
  ['asksForMoney', 'Asked for ₹15,000 for a hospital bill on our second call.'],
  ['falseDetails', 'The profile gives one job, and on the phone we were told another.'],
  ['harassment', 'We said no politely, but the calls keep coming late at night.'],
  ['impersonation', 'I think this photo is of my cousin, who has no profile here.'],
  ['alreadyMarried', 'या व्यक्तीचे लग्न मागच्या वर्षीच झाले आहे, असे नातेवाईकांकडून कळले.'],
  ['other', 'दिया गया नंबर हमेशा बंद रहता है।'],
];

function file(
  life: Life,
  reporterId: number | null,
  category: Report['category'],
  description: string,
): Report {
  const { member, at, rows } = life;
  const report: Report = {
    publicId: stableId(`report ${life.who.serial} ${rows.reports.length}`),
    memberId: member.id,
    reporterId,
    category,
    description,
    createdAt: at,
    dueAt: at + DEFAULT_DEADLINE_HOURS[URGENCY[category]] * HOUR,
    closedAt: null,
    closedById: null,
    action: null,
    note: null,
    hidPhotosAt: null,
  };
  rows.reports.push(report);
  const by = { byMemberId: reporterId ?? member.id };
  record(life, by, reporterId ? 'reported' : 'appealed', { reason: category, note: description });
  return report;
}

export function appeal(life: Life): void {
  life.at = Math.max(life.at, life.now - life.chance.skewed(5 * HOUR, 4 * DAY));
  file(
    life,
    null,
    'appeal',
    'I only suggested sharing the cost of the hall. Please call me and hear my side.',
  );
}

/** The reports take the complaints in turn, so that a few of them cover every kind of deadline. */
export function beReported(life: Life, by: Life): Report {
  const turn = life.rows.reports.length % COMPLAINTS.length;
  const [category, description] = COMPLAINTS[turn] ?? life.chance.pick(COMPLAINTS);
  return file(life, by.member.id, category, description);
}

export const beReportedForMoney = (life: Life, by: Life): Report =>
  file(
    life,
    by.member.id,
    'asksForMoney',
    'Asked for money within two days. Please read our messages.',
  );

export function closeReport(life: Life, report: Report, action: 'warn' | 'dismiss'): void {
  const by = aReviewer(life);
  const note =
    action === 'warn'
      ? 'Another family has complained. Please keep to the terms, or we will suspend the profile.'
      : 'Spoke to both families. It was a misunderstanding.';
  wait(life, 20 * MINUTE, report.dueAt - report.createdAt);
  Object.assign(report, { closedAt: life.at, closedById: by.byStaffId, action, note });
  record(life, by, action === 'warn' ? 'warned' : 'reportDismissed', {
    reason: report.category,
    note,
  });
}
