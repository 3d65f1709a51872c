import { HOUR } from '#shared/domain/calendar.ts';
import { defineRoutine } from '#api/platform/jobs/job.ts';
import { MemberSession, StaffSession } from './models.ts';

export const sweepSessions = defineRoutine('sessions.sweep', HOUR, async ({ db, now }) => {
  await MemberSession.query(db).delete().where('expiresAt', '<=', now());
  await StaffSession.query(db).delete().where('expiresAt', '<=', now());
});
