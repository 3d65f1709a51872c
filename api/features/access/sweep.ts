import { HOUR } from '#shared/domain/calendar.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { MemberSession, StaffSession } from './models.ts';

const BATCH = 1000;

export const sweepSessions = defineBatchedRoutine('sessions.sweep', HOUR, async ({ db, now }) => {
  await StaffSession.query(db).delete().where('expiresAt', '<=', now());
  const expired = () => MemberSession.query(db).where('expiresAt', '<=', now());
  const ids = await expired().limit(BATCH).pluck('id');
  await expired().findByIds(ids).delete();
  return ids.length === BATCH;
});
