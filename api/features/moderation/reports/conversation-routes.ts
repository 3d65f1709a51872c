import { insertMany } from '#api/platform/db/insert-many.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { eitherWay, interests } from '#api/features/relations/browsing/pairs.ts';
import { noteOf } from '#api/features/relations/interests/notes.ts';
import type { Member } from '#api/features/members/model.ts';
import { asksForMoney } from '#api/features/relations/messages/asks-for-money.ts';
import {
  keptMessages,
  messages,
  textOf,
  threadOf,
} from '#api/features/relations/messages/store.ts';
import { ReportRow } from './model.ts';

const COPIED_AT_ONCE = 500;
const SHOWN_AT_ONCE = 100;

interface ReportedMessage {
  reportId: number;
  seq: number;
  senderId: number;
  /** Sealed. */
  text: string;
  createdAt: number;
}

const reportedMessages = ({ db }: Scope) => db<ReportedMessage>('reported_messages');

export const reportedMessagePurpose = (row: Pick<ReportedMessage, 'reportId' | 'seq'>) =>
  `reported message ${row.reportId} ${row.seq}`;

/**
 * Copies all that the two have written to each other. Staff read only this copy: it outlives a
 * block and either account, and holds nothing said after the report.
 */
export async function attachConversation(
  tx: Tx,
  reportId: number,
  reporter: { id: number },
  reported: { id: number; living?: Member },
): Promise<void> {
  let seq = 0;
  function copyOf(senderId: number, text: string, createdAt: number): ReportedMessage {
    const key = { reportId, seq: ++seq };
    return {
      ...key,
      senderId,
      text: tx.vault.sealText(text, reportedMessagePurpose(key)),
      createdAt,
    };
  }

  for (let more = true; more;) {
    const rows = await (reported.living ? messages : keptMessages)(tx)
      .where(threadOf(reporter, reported))
      .where('seq', '>', seq)
      .orderBy('seq')
      .limit(COPIED_AT_ONCE);
    const copies = rows.map((row) => copyOf(row.senderId, textOf(tx, row), row.createdAt));
    await insertMany(tx.db, 'reported_messages', copies);
    more = rows.length === COPIED_AT_ONCE;
  }

  for (const interest of await interests(tx)
    .where(eitherWay(reporter, reported))
    .orderBy('createdAt')) {
    const note = noteOf(tx, interest);
    if (note) await reportedMessages(tx).insert(copyOf(interest.byId, note, interest.createdAt));
  }
}

export async function reportsWithConversation(scope: Scope, reportIds: number[]) {
  return new Set(
    await reportedMessages(scope)
      .whereIn('reportId', reportIds)
      .where({ seq: 1 })
      .pluck('reportId'),
  );
}

export const reportedConversationRoutes = {
  async '/admin/reports/conversation'({ app, staff, input }) {
    const report = found(await ReportRow.query(app.db).findOne({ publicId: input.reportId }));
    const page = reportedMessages(app).where({ reportId: report.id });
    if (typeof input.before === 'number') page.where('seq', '<', input.before);
    const rows = await page.orderBy('seq', 'desc').limit(SHOWN_AT_ONCE);
    found(rows[0]);

    await recordEvent(app, staff, 'conversationViewed', { id: report.memberId });
    const shown = rows.toReversed().map((row) => {
      const text = app.vault.openText(row.text, reportedMessagePurpose(row));
      return {
        seq: row.seq,
        byReporter: row.senderId !== report.memberId,
        text,
        asksForMoney: asksForMoney(text),
        at: isoInstant(row.createdAt),
      };
    });
    return { messages: shown };
  },
} satisfies Routes;
