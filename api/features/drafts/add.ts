import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Input, Output } from '#shared/contracts/table.ts';
import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { DRAFT_LIMITS, isTextFile, type SentOutcome } from '#shared/domain/drafts.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { decodeLongText } from '#api/platform/decode-text.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope, Services, Tx } from '#api/platform/services.ts';
import { chatItems, type ChatItem } from './chat-items.ts';
import { chatMessages, type ChatMessage } from './chat-messages.ts';
import { eraseDraftFiles, giveFiles, storeFile } from './files.ts';
import { Draft, purposeOf, queuedDrafts, sealSummary, type Summary } from './model.ts';
import { wakeReader } from './read.ts';

type Sending = Input<'/admin/drafts/add'>;
type Answer = Output<'/admin/drafts/add'>;

interface Sent {
  /** The same for the same file or message. */
  checksum: string;
  summary: Summary;
  text?: string;
  besideId?: number;
}

interface Placed {
  outcome: SentOutcome;
  draft?: Pick<Draft, 'id' | 'publicId'>;
}

const MESSAGES_A_TRANSACTION = 25;

const checksumOf = (content: string | Buffer) =>
  createHash('sha256')
    .update(typeof content === 'string' ? cleanText(content) : content)
    .digest('hex');

const sentBefore = ({ db, vault }: Scope, { checksum }: Sent) =>
  Draft.query(db)
    .select('id', 'publicId', 'state')
    .whereIn('digest', vault.lasting.forms(`draft ${checksum}`))
    .first();

/** Why it makes no new draft, if it does not. */
async function obstacleTo(scope: Scope, sent: Sent, again: boolean): Promise<Placed | undefined> {
  const draft = await sentBefore(scope, sent);
  if (draft && draft.state !== 'discarded') return { outcome: 'already', draft };
  if (draft && !again) return { outcome: 'discarded' };
  const isFull = (await queuedDrafts(scope).resultSize()) >= DRAFT_LIMITS.queue;
  return isFull ? { outcome: 'noRoom' } : undefined;
}

async function place(tx: Tx, sent: Sent, again: boolean): Promise<Placed> {
  const obstacle = await obstacleTo(tx, sent, again);
  if (obstacle) return obstacle;
  if (again) await sentBefore(tx, sent).where({ state: 'discarded' }).delete();
  const row = { publicId: newPublicId() };
  await Draft.query(tx.db)
    .insert({
      ...row,
      digest: tx.vault.lasting.of(`draft ${sent.checksum}`),
      state: 'waiting',
      at: tx.now(),
      summary: sealSummary(tx, row, sent.summary),
      text: sent.text ? tx.vault.sealText(sent.text, purposeOf('text', row)) : null,
      besideId: sent.besideId ?? null,
    })
    .onConflict('digest')
    .ignore();
  // A colleague may have sent the same one at the same moment.
  const draft = found(await sentBefore(tx, sent));
  await wakeReader(tx);
  return { outcome: draft.publicId === row.publicId ? 'added' : 'already', draft };
}

export const addText = (tx: Tx, text: string, summary: Summary, again = false) =>
  place(tx, { checksum: checksumOf(text), summary, text }, again);

function countsOf(placed: Placed[]): Answer['counts'] {
  const counts = { added: 0, already: 0, discarded: 0, noRoom: 0 };
  for (const { outcome } of placed) counts[outcome] += 1;
  return counts;
}

const whoAndWhen = ({ sender, stamp }: ChatMessage) =>
  cleanText([sender, stamp].filter(Boolean).join(' · '));

async function addChat(app: Services, messages: ChatMessage[], sending: Sending): Promise<Answer> {
  if (messages.length > DRAFT_LIMITS.messages) {
    throw new ApiError('CHAT_TOO_LONG', { values: { most: DRAFT_LIMITS.messages } });
  }
  const items = await chatItems(messages);
  const typed = items.filter(({ file }) => !file);
  const placed = new Map<ChatItem | undefined, Placed>();
  for (let at = 0; at < typed.length; at += MESSAGES_A_TRANSACTION) {
    // SQLite answers without a pause, so other requests need one made for them.
    await setImmediate();
    await transact(app, async (tx) => {
      for (const item of typed.slice(at, at + MESSAGES_A_TRANSACTION)) {
        const sent = maskAadhaarNumbers(whoAndWhen(item.message));
        const summary = { fileName: sending.fileName, sent };
        placed.set(item, await addText(tx, item.message.text, summary, sending.again === 'true'));
      }
    });
  }
  const attachments = items.flatMap(({ file, message, beside }) => {
    const besideId = placed.get(beside)?.draft?.publicId ?? null;
    const besideFile = beside?.file ?? null;
    return file ? { fileName: file, sent: whoAndWhen(message), besideId, besideFile } : [];
  });
  const chat = { messages: messages.length, attachments };
  return { counts: countsOf([...placed.values()]), draftId: null, chat };
}

async function addFile(app: Services, bytes: Buffer, checksum: string, sending: Sending) {
  const { fileName, besideId } = sending;
  const again = sending.again === 'true';
  const beside = besideId ? await Draft.query(app.db).findOne({ publicId: besideId }) : undefined;
  const summary = { fileName, sent: sending.sent ?? undefined };
  const sent = { checksum, summary, besideId: beside?.id };
  const obstacle = await obstacleTo(app, sent, again);
  if (obstacle) return obstacle;

  const fileId = await storeFile(app, 'sent', bytes);
  return transact(app, async (tx) => {
    const placed = await place(tx, sent, again);
    const added = placed.outcome === 'added' && placed.draft;
    await (added ? giveFiles(tx, [fileId], added.id) : eraseDraftFiles(tx, [fileId]));
    return placed;
  });
}

/** Queues a file, or the biodatas in a chat. Nothing else of a chat is kept. */
export async function addDrafts(app: Services, bytes: Buffer, sending: Sending): Promise<Answer> {
  const text = isTextFile(sending.fileName) ? decodeLongText(bytes) : '';
  const thisYear = Number(dayInIndia(app.now()).slice(0, 4));
  const messages = chatMessages(text, thisYear, DRAFT_LIMITS.messages);
  if (messages.length > 0) return addChat(app, messages, sending);
  if (bytes.length === 0) throw new ApiError('FILE_EMPTY');
  const placed = await addFile(app, bytes, checksumOf(text || bytes), sending);
  return { counts: countsOf([placed]), draftId: placed.draft?.publicId ?? null, chat: null };
}
