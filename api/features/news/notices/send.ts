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
import { countAllMembers } from '#api/features/tallies/read.ts';
import { Invitation } from '#api/features/members/imported.ts';
import { Member } from '#api/features/members/model.ts';
import { tell, unacceptedInvitation } from '#api/features/notifications/tell.ts';
import { NoticeRow } from './model.ts';

/** The next batch queues behind this one's email, so a recovery code never waits for more. */
const BATCH = 100;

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

/** Everyone, but for imported members who have yet to consent. */
export async function audienceOf(scope: Scope) {
  const [newest] = await Member.query(scope.db).select('id').orderBy('id', 'desc').limit(1);
  const total = (await countAllMembers(scope)) - (await Invitation.query(scope.db).resultSize());
  return { total, lastId: newest?.id ?? 0 };
}

/** The letters and the cursor commit together, so each member gets one however often this runs. */
async function queueBatch(tx: Tx, noticeId: number): Promise<boolean> {
  const notice = await NoticeRow.query(tx.db).findById(noticeId).forUpdate();
  if (!notice || notice.finishedAt !== null) return false;
  const readers = await Member.query(tx.db)
    .select('id', 'email', 'language')
    .where('id', '>', notice.reachedId)
    .where('id', '<=', notice.lastId)
    .whereNotExists(unacceptedInvitation(tx))
    .orderBy('id')
    .limit(BATCH);
  for (const reader of readers) {
    const { subject, body } = inLanguage(notice.texts, reader.language);
    await tell(tx, reader, { kind: 'notice', topic: notice.publicId, detail: subject, body });
  }
  const more = readers.length === BATCH;
  await notice.$query(tx.db).patch({
    reachedId: readers.at(-1)?.id ?? notice.reachedId,
    queued: notice.queued + readers.length,
    finishedAt: more ? null : tx.now(),
  });
  return more;
}

export const spreadNotice = defineJob<number>('notices.spread', async (app, noticeId) =>
  (await transact(app, (tx) => queueBatch(tx, noticeId))) ? { againIn: 0 } : undefined,
);

export async function sendNotice(scope: Scope, by: Staff, input: Input<'/admin/notices/send'>) {
  const texts = checkWordings(input);
  const audience = await audienceOf(scope);
  try {
    await transact(scope, async (tx) => {
      const { id } = await NoticeRow.query(tx.db).insert({
        ...audience,
        publicId: newPublicId(),
        requestKey: input.requestKey ?? null,
        kind: input.kind,
        texts,
        staffId: by.id,
        createdAt: tx.now(),
        queued: 0,
        reachedId: 0,
      });
      const detail = { subject: inLanguage(texts, 'en').subject, count: audience.total };
      await recordEvent(tx, by, 'noticeSent', null, detail);
      await spreadNotice.enqueue(tx, id);
    });
  } catch (error) {
    if (!duplicatedColumn(error, 'requestKey')) throw error;
  }
}
