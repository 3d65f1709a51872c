import { createReadStream, existsSync } from 'node:fs';
import path from 'node:path';
import { MINUTE } from '#shared/domain/calendar.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import type { StaffSession } from '#api/features/access/models.ts';
import { confirmPassword } from '#api/features/access/passwords.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { isLate, readBackupStatus } from './backup-status.ts';

// A browser writes a download straight to disk only when it follows a link, and a link cannot carry
// a password. So the password is exchanged for a ticket, which works only with the same sign-in.

const TICKET_LIFE = 10 * MINUTE;

const purposeOf = ({ tokenHash }: StaffSession) => `backup ticket ${tokenHash}`;

async function lastBackup({ db, config }: Scope) {
  const last = found((await readBackupStatus(db)).last);
  const file = path.join(config.backupDir, last.name);
  if (existsSync(file)) return { ...last, file };
  throw new ApiError('NOT_FOUND', {
    message: (t) => t('api-errors:backupNotHere', { server: last.server }),
  });
}

function readTicket({ vault }: Scope, session: StaffSession, ticket: string) {
  try {
    return JSON.parse(vault.openText(ticket, purposeOf(session))) as [name: string, until: number];
  } catch {
    throw new ApiError('LINK_EXPIRED');
  }
}

export const backupRoutes = {
  async '/admin/backups'({ app }) {
    const status = await readBackupStatus(app.db);
    const { last, lastWholeAt, failure } = status;
    const isOn = app.config.nightlyBackup;
    return {
      isOn,
      isLate: isOn && isLate(status, app.now()),
      last: last
        ? { takenAt: isoInstant(last.takenAt), bytes: last.bytes, lostFiles: last.lostFiles }
        : null,
      lastWholeAt: isoInstant(lastWholeAt ?? null),
      failure: failure ? { at: isoInstant(failure.at), cause: failure.cause } : null,
    };
  },

  async '/admin/backups/ticket'(call) {
    const { app, staff, session, input } = call;
    await confirmPassword(call, staff, 'password', input.password);
    const { name, bytes } = await lastBackup(app);
    const terms = JSON.stringify([name, app.now() + TICKET_LIFE]);
    return { ticket: app.vault.sealText(terms, purposeOf(session)), name, bytes };
  },

  async '/admin/backups/download'({ app, staff, session, input }) {
    const [named, until] = readTicket(app, session, input.ticket);
    const { name, bytes, file } = await lastBackup(app);
    if (named !== name || until <= app.now()) throw new ApiError('LINK_EXPIRED');
    await recordEvent(app, staff, 'backupDownloaded', null, { subject: name });
    return {
      type: 'application/octet-stream',
      body: createReadStream(file),
      fileName: name,
      headers: { 'Content-Length': String(bytes) },
    };
  },
} satisfies Routes;
