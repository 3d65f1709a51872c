import { insertMany } from '#api/platform/db/insert-many.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { eitherWay } from '#api/features/relations/browsing/pairs.ts';
import type { Member } from '#api/features/members/model.ts';
import { Interest, noteOf } from '#api/features/relations/interests/model.ts';
import { asksForMoney } from '#api/features/relations/messages/asks-for-money.ts';
import {
  KeptMessage,
  MessageRow,
  messagesIn,
  textOf,
} from '#api/features/relations/messages/models.ts';
import { threadOf } from '#api/features/relations/messages/store.ts';
import { ReportRow } from './model.ts';
import { ReportedMessage, reportedMessagePurpose } from './reported-messages.ts';

const COPIED_AT_ONCE = 500;
const SHOWN_AT_ONCE = 100;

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
    const rows = await messagesIn(tx, reported.living ? MessageRow : KeptMessage)
      .where(threadOf(reporter, reported))
      .where('seq', '>', seq)
      .orderBy('seq')
      .limit(COPIED_AT_ONCE);
    const copies = rows.map((row) => copyOf(row.senderId, textOf(tx, row), row.createdAt));
    await insertMany(tx.db, ReportedMessage.tableName, copies);
    more = rows.length === COPIED_AT_ONCE;
  }

  for (const interest of await Interest.query(tx.db)
    .where(eitherWay(reporter, reported))
    .orderBy('createdAt')) {
    const note = noteOf(tx, interest);
    if (note)
      await ReportedMessage.query(tx.db).insert(copyOf(interest.byId, note, interest.createdAt));
  }
}

export const reportedConversationRoutes = {
  async '/admin/reports/conversation'({ app, staff, input }) {
    const report = found(await ReportRow.query(app.db).findOne({ publicId: input.reportId }));
    const page = ReportedMessage.query(app.db).where({ reportId: report.id });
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
