import { isDeepStrictEqual } from 'node:util';
import { maskAadhaarNumbers, maskedJson } from '#shared/domain/aadhaar-in-text.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { Member } from '#api/features/members/model.ts';
import { changeMember, lockMemberIfAny } from '#api/features/members/store.ts';
import {
  renewBatch,
  sealedColumnsOf,
  type SealedColumn,
  type StoredRow,
} from '#api/platform/crypto/reseal.ts';
import { readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import type { Services } from '#api/platform/services.ts';
import { ReportedMessage } from '#api/features/moderation/reports/reported-messages.ts';
import { FavouriteNote } from '#api/features/relations/favourite-notes/model.ts';
import { Interest } from '#api/features/relations/interests/model.ts';
import { KeptMessage, MessageRow } from '#api/features/relations/messages/models.ts';

/** Masks one batch after the key `after`, and returns the next key if there may be more. */
type Step = (app: Services, after?: StoredRow) => Promise<StoredRow | undefined>;

const MEMBERS_AT_ONCE = 200;
const REST_MS = 250;
const SEALED_TEXTS = [Interest, MessageRow, KeptMessage, ReportedMessage, FavouriteNote];

/** The rest of an event is ids, references and addresses. */
function maskedEvent(json: string, { action }: StoredRow): string {
  const detail = JSON.parse(json) as { note?: string };
  if (!detail.note) return json;
  const unlabelled = /^(payment|refund)/.test(String(action)) ? 'reference' : 'aadhaar';
  return JSON.stringify({ ...detail, note: maskAadhaarNumbers(detail.note, unlabelled) });
}

function typedFields({ details, rejection, photoRejection, suspensionReason }: Member) {
  const typed = { details, rejection, photoRejection, suspensionReason };
  const masked = JSON.parse(maskedJson(JSON.stringify(typed))) as typeof typed;
  return isDeepStrictEqual(typed, masked) ? undefined : masked;
}

/** Through `changeMember`, so that what search keeps of the text follows. */
const members: Step = async (app, after) => {
  const next = Member.query(app.db).where('id', '>', after?.id ?? 0);
  const batch = await next.orderBy('id').limit(MEMBERS_AT_ONCE);
  for (const { id } of batch.filter(typedFields)) {
    await transact(app, async (tx) => {
      const member = await lockMemberIfAny(tx, { id });
      const masked = member && typedFields(member);
      if (masked) await changeMember(tx, member, masked);
    });
  }
  const last = batch[MEMBERS_AT_ONCE - 1];
  return last && { id: last.id };
};

function column(
  name: `${string}.${string}`,
  mask: (value: string, row: StoredRow) => string = (text) => maskAadhaarNumbers(text),
  key = ['id'],
): Step {
  const [table = '', column = ''] = name.split('.');
  return async (app, after) => (await renewBatch(app, { table, column, key }, mask, after)).next;
}

function sealedColumn(sealed: SealedColumn): Step {
  return async (app, after) => {
    function mask(value: string, row: StoredRow) {
      const purpose = sealed.purpose(row as never);
      const text = app.vault.openText(value, purpose);
      const masked = maskAadhaarNumbers(text);
      return masked === text ? value : app.vault.sealText(masked, purpose);
    }
    return (await renewBatch(app, sealed, mask, after)).next;
  };
}

/** Progress is stored as a place in this list, so add only to its end. */
const STEPS: Step[] = [
  members,
  column('biodatas.choices', maskedJson, ['memberId']),
  column('biodata_links.label'),
  column('reports.description'),
  column('reports.note'),
  column('complaints.name'),
  column('complaints.description'),
  column('complaints.answer'),
  column('decisions.note'),
  column('decisions.seen', maskedJson),
  column('review_undos.restore', maskedJson, ['memberId']),
  column('audit_events.detail', maskedEvent),
  column('legal_holds.reason', undefined, ['memberId']),
  column('notices.texts', maskedJson),
  column('notifications.detail'),
  column('saved_searches.filters', maskedJson),
  ...SEALED_TEXTS.flatMap(sealedColumnsOf).map(sealedColumn),
  column('saved_searches.name'),
];

interface Progress {
  step: number;
  after?: StoredRow;
}

/** Goes once through the text that was stored before typed Aadhaar numbers were masked. */
export const maskStoredText: Runnable = {
  kind: 'texts.mask',
  routine: true,
  async run(app) {
    const stored = await readStored(app.db, 'maskedTexts');
    const from: Progress = stored ? (JSON.parse(stored) as Progress) : { step: 0 };
    let { step, after } = from;
    for (const maskBatch of STEPS.slice(step)) {
      after = await maskBatch(app, after);
      if (after) break;
      step += 1;
    }
    await writeStored(app.db, 'maskedTexts', JSON.stringify({ step, after }));
    return { againIn: after ? REST_MS : DAY };
  },
};
