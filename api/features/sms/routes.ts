import { addDays, dayInIndia } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { SmsFailure } from '#shared/domain/sms.ts';
import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import { reportedOutcome } from '#api/platform/sms/msg91.ts';
import type { Routes } from '../access/handlers.ts';
import { membersByIds } from '../members/store.ts';
import { receiveReport } from './delivery.ts';
import { SmsDay, SmsRow } from './model.ts';
import { readRules, saveRules } from './rules.ts';

const STOPS_EVERY_MESSAGE: SmsFailure[] = [
  'keyRefused',
  'noBalance',
  'templateRefused',
  'unreachable',
  'noAnswer',
];

async function countSent({ db, now }: Scope) {
  const today = dayInIndia(now());
  const thisMonth = today.slice(0, 7);
  const lastMonth = addDays(`${thisMonth}-01`, -1).slice(0, 7);
  const days = await SmsDay.query(db).where('day', '>', lastMonth);
  const during = (period: string) =>
    days.reduce((sum, { day, queued }) => sum + (day.startsWith(period) ? queued : 0), 0);
  return { today: during(today), thisMonth: during(thisMonth), lastMonth: during(lastMonth) };
}

async function presentOutage({ db, config }: Scope) {
  const latestTried = await SmsRow.query(db)
    .where(
      (tried) => void tried.whereNotNull('reference').orWhereIn('failure', STOPS_EVERY_MESSAGE),
    )
    .orderBy('id', 'desc')
    .first();
  return config.sms && latestTried?.reference === null ? latestTried.failure : null;
}

export const smsRoutes = {
  async '/sms/report'({ app, input }) {
    const outcome = reportedOutcome(input.status);
    if (outcome) await receiveReport(app, { reference: input.requestId, outcome });
    return {};
  },

  '/admin/sms': async ({ app }) => ({
    hasGateway: app.config.sms !== null,
    hasReports: Boolean(app.config.sms?.reportToken),
    sent: await countSent(app),
    outage: await presentOutage(app),
    rules: await readRules(app),
  }),

  async '/admin/sms/failures'({ app, input }) {
    const { results, total } = await SmsRow.query(app.db)
      .whereNotNull('failure')
      .orderBy('id', 'desc')
      .page(...pageOf(input));
    const members = await membersByIds(
      app,
      results.flatMap(({ memberId }) => memberId ?? []),
    );
    const failures = results.map(({ id, at, template, lastDigits, memberId, failure, state }) => {
      const member = members.find((each) => each.id === memberId);
      return {
        id: String(id),
        at: isoInstant(at),
        template,
        lastDigits,
        member: member ? { id: member.publicId, profileNumber: profileNumber(member.id) } : null,
        cause: failure ?? 'refused',
        willRetry: state !== 'failed',
      };
    });
    return { failures, total };
  },

  '/admin/sms/save': ({ app, staff, input }) => transact(app, (tx) => saveRules(tx, staff, input)),
} satisfies Routes;
