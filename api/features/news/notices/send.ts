import type { Input } from '#shared/contracts/table.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { hasBlanks, wordingFor, type Wordings } from '#shared/domain/notices.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { duplicatedColumn } from '#api/platform/db/dialect.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found, type FieldProblem } from '#api/platform/http/api-error.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { Member } from '#api/features/members/model.ts';
import { hasNoSignIn } from '#api/features/members/office-run.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { audienceOf } from './audience.ts';
import { NoticeReader, NoticeRow } from '#api/features/notifications/notices.ts';

/** The next batch queues behind this one's email, so a recovery code never waits for more. */
const BATCH = 100;
const READERS_PER_STATEMENT = 2000;

export const inLanguage = (texts: Wordings, language: Language) =>
  found(wordingFor(texts, language));

/** The languages that were written, each of which has to be whole. */
export function checkWordings(draft: Input<'/admin/notices/preview'>): Wordings {
  const texts: Wordings = {};
  const fields: Record<string, FieldProblem> = {};
  for (const language of LANGUAGES) {
    const wording = { subject: draft[language]?.subject ?? '', body: draft[language]?.body ?? '' };
    if (!wording.subject && !wording.body) continue;
    texts[language] = wording;
    for (const [part, text] of Object.entries(wording)) {
      if (!text) fields[`${language}.${part}`] = 'required';
      if (hasBlanks(text)) fields[`${language}.${part}`] = (t) => t('api-mail:notices.hasBlanks');
    }
  }
  if (Object.keys(fields).length > 0) throw new ApiError('VALIDATION_FAILED', { fields });
  if (Object.keys(texts).length === 0) throw new ApiError('NOTICE_EMPTY');
  return texts;
}

function nextReaders({ db }: Tx, { id: noticeId, audience, reachedId, lastId }: NoticeRow) {
  const members = Member.query(db).select('id', 'email', 'language', 'officeRunAt').limit(BATCH);
  if (audience === 'everyone')
    return members.where('id', '>', reachedId).where('id', '<=', lastId).orderBy('id');
  return members
    .join('notice_readers', 'memberId', 'id')
    .where({ noticeId })
    .where('memberId', '>', reachedId)
    .orderBy('memberId');
}

/** The letters and the cursor commit together, so each member gets one however often this runs. */
async function queueBatch(tx: Tx, noticeId: number): Promise<boolean> {
  const notice = await NoticeRow.query(tx.db).findById(noticeId).forUpdate();
  if (!notice || notice.finishedAt !== null) return false;
  const batch = await nextReaders(tx, notice);
  const readers = batch.filter((member) => !hasNoSignIn(member));
  for (const reader of readers) {
    const { subject, body } = inLanguage(notice.texts, reader.language);
    await tell(tx, reader, { kind: 'notice', topic: notice.publicId, detail: subject, body });
  }
  const more = batch.length === BATCH;
  await notice.$query(tx.db).patch({
    reachedId: batch.at(-1)?.id ?? notice.reachedId,
    queued: notice.queued + readers.length,
    finishedAt: more ? null : tx.now(),
  });
  return more;
}

export const spreadNotice = defineJob<number>('notices.spread', async (app, noticeId) =>
  (await transact(app, (tx) => queueBatch(tx, noticeId))) ? { againIn: 0 } : undefined,
);

/** Through `members`, which leaves out anyone who has been deleted since they were selected. */
async function addReaders({ db }: Tx, noticeId: number, ids: number[]) {
  for (let from = 0; from < ids.length; from += READERS_PER_STATEMENT) {
    const members = Member.knexTable(db)
      .select(db.raw('?', [noticeId]), 'id')
      .whereIn('id', ids.slice(from, from + READERS_PER_STATEMENT));
    await db.into(db.raw('?? (noticeId, memberId)', [NoticeReader.tableName])).insert(members);
  }
}

/** A repeat of a request gives the notice that the first one sent. */
export async function sendNotice(scope: Scope, by: Staff, input: Input<'/admin/notices/send'>) {
  const { to, kind, requestKey = null } = input;
  const texts = checkWordings(input);
  const { meant, reached, unreached } = await audienceOf(scope, to);
  try {
    return await transact(scope, async (tx) => {
      const newest = await Member.query(tx.db).select('id').orderBy('id', 'desc').first();
      const notice = await NoticeRow.query(tx.db).insert({
        publicId: newPublicId(),
        requestKey,
        kind,
        texts,
        staffId: by.id,
        createdAt: tx.now(),
        audience: to ? 'selection' : 'everyone',
        total: reached,
        unreached: unreached.size(),
        queued: 0,
        reachedId: 0,
        lastId: newest?.id ?? 0,
      });
      if (to) await addReaders(tx, notice.id, meant.idsBetween());
      const detail = { subject: inLanguage(texts, 'en').subject, count: reached };
      await recordEvent(tx, by, 'noticeSent', null, detail);
      await spreadNotice.enqueue(tx, notice.id);
      return notice;
    });
  } catch (error) {
    if (!duplicatedColumn(error, 'requestKey')) throw error;
    return found(await NoticeRow.query(scope.db).findOne({ requestKey }));
  }
}
