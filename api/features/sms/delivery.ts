import { DAY, HOUR } from '#shared/domain/calendar.ts';
import type { SmsFailure } from '#shared/domain/sms.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { defineJob, enqueue } from '#api/platform/jobs/job.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import type { Sms } from '#api/platform/sms/gateway.ts';
import { createMsg91 } from '#api/platform/sms/msg91.ts';
import { IF_UNDELIVERED, SmsCode, SmsRow } from './model.ts';

const RETRY_AFTER = 20_000;
const KEPT_FOR = 30 * DAY;
const SWEPT_AT_ONCE = 1000;

export interface QueuedSms extends Sms {
  id: number;
  /** It is not worth sending after this. */
  expiresAt: number;
}

export interface NextJob {
  kind: string;
  payload: unknown;
  /** In place of `payload` if the gateway gave no answer, so that the message may have arrived. */
  payloadIfUnsure?: unknown;
}

/** Acts only on a message that is still in the state that the caller saw, so at most once. */
function markFailed(scope: Scope, { id, state, ifUndelivered }: SmsRow, failure: SmsFailure) {
  return transact(scope, async (tx) => {
    const row = SmsRow.query(tx.db).where({ id, state });
    if (!(await row.patch({ state: 'failed', failure })) || !ifUndelivered) return;
    const next = JSON.parse(tx.vault.openText(ifUndelivered, IF_UNDELIVERED)) as NextJob;
    const { kind, payload, payloadIfUnsure = payload } = next;
    await enqueue(tx, kind, failure === 'noAnswer' ? payloadIfUnsure : payload);
  });
}

/** Each copy costs money, so a message that may have gone is never submitted again. */
async function submit(app: Services, { id, expiresAt, ...sms }: QueuedSms) {
  const row = await SmsRow.query(app.db).findById(id);
  // The server that had this job died while it waited for the answer.
  if (row?.state === 'submitting') return markFailed(app, row, 'noAnswer');
  if (row?.state !== 'waiting') return undefined;
  if (!app.config.sms || expiresAt <= app.now()) return markFailed(app, row, 'unreachable');

  const inState = (state: SmsRow['state']) => SmsRow.query(app.db).where({ id, state });
  if (!(await inState('waiting').patch({ state: 'submitting' }))) return undefined;
  const answer = await createMsg91(app.config.sms).submit(sms);
  if ('requestId' in answer) {
    const reference = answer.requestId;
    await inState('submitting').patch({ state: 'submitted', failure: null, reference });
    return undefined;
  }
  const { failure } = answer;
  app.log.warn({ sms: id, failure }, 'text message not sent');
  if (failure !== 'unreachable') return markFailed(app, row.$set({ state: 'submitting' }), failure);
  await inState('submitting').patch({ state: 'waiting', failure });
  return { againIn: RETRY_AFTER };
}

/** Two kinds, in two lanes, so that a code never waits behind a morning's reminders. */
export const submitSms = {
  code: defineJob('sms.code', submit),
  news: defineJob('sms.news', submit),
};

interface Report {
  reference: string;
  outcome: SmsFailure | 'delivered';
}

/** Returns whether the message is known. The first final report stands. */
async function applyReport(scope: Scope, { reference, outcome }: Report): Promise<boolean> {
  const row = await SmsRow.query(scope.db).findOne({ reference });
  if (row?.state !== 'submitted') return row !== undefined;
  if (outcome !== 'delivered') await markFailed(scope, row, outcome);
  else
    await SmsRow.query(scope.db).where({ id: row.id, state: row.state }).patch({ state: outcome });
  return true;
}

export const applyEarlyReport = defineJob<Report>('sms.report', async (app, report) => {
  await applyReport(app, report);
});

export async function receiveReport(scope: Scope, report: Report): Promise<void> {
  // A report can overtake the answer that names its message.
  if (!(await applyReport(scope, report)))
    await applyEarlyReport.enqueue(scope, report, { delay: RETRY_AFTER });
}

export const sweepSms = defineBatchedRoutine('sms.sweep', HOUR, async ({ db, now }) => {
  await SmsCode.query(db).delete().where('expiresAt', '<=', now());
  const old = SmsRow.query(db).where('at', '<=', now() - KEPT_FOR);
  const ids = await old.limit(SWEPT_AT_ONCE).pluck('id');
  await SmsRow.query(db).findByIds(ids).delete();
  return ids.length === SWEPT_AT_ONCE;
});
