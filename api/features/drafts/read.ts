import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { fileTypeOf } from '#api/documents/file-type.ts';
import { looksLikeBiodata } from '#api/domain/biodata/looks-like-biodata.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { hastenRoutine } from '#api/platform/jobs/job.ts';
import type { Scope, Services, Tx } from '#api/platform/services.ts';
import { readSentBiodata } from '../biodata/read.ts';
import { explainRefusal } from '../media/refusals.ts';
import { eraseDraftFiles, giveFiles, openFile, storeFile } from './files.ts';
import { joinAsPhoto, ownerOfPhoto } from './join-photo.ts';
import { Draft, DraftFile, purposeOf, sealSummary, summaryOf, type Summary } from './model.ts';
import { nothingRead } from './reading.ts';

interface Outcome {
  failure?: Summary['failure'];
  reading?: BiodataReading;
  portrait?: Buffer | null;
  /** Masked. Set for a picture that holds no biodata. */
  picture?: Buffer;
}

/** A photo's caption or watermark may give a value or two. */
const LEAST_VALUES = 3;
/** For a draft that comes just as a turn is ending. Any other is read at once. */
const LOOK_EVERY_MS = 10_000;

async function sentOf(app: Services, draft: Draft): Promise<Buffer | string | null> {
  if (draft.text) return app.vault.openText(draft.text, purposeOf('text', draft));
  const file = await DraftFile.query(app.db).findOne({ draftId: draft.id, holds: 'sent' });
  return file ? openFile(app, file.publicId) : null;
}

async function readFields(app: Services, sent: Buffer | string): Promise<Outcome> {
  const { reading, lines, portrait } = await readSentBiodata(app, sent, { masked: true });
  const isBiodata = reading.sources.length >= LEAST_VALUES || looksLikeBiodata(lines);
  const failure = isBiodata ? undefined : 'NO_BIODATA_FOUND';
  return { reading: { ...reading, portrait: null }, portrait, failure };
}

async function pictureIn({ decoder }: Services, sent: Buffer | string) {
  if (typeof sent === 'string' || ((await fileTypeOf(sent)) ?? 'pdf') === 'pdf') return {};
  const { full } = await decoder.photo(sent, { background: true }).catch(explainRefusal);
  return { picture: full };
}

async function outcomeOf(app: Services, sent: Buffer | string | null): Promise<Outcome> {
  /** One file must not hold up those behind it, so only a busy decoder is tried again. */
  function failed(error: unknown): Outcome {
    if (error instanceof ApiError && error.code === 'UNAVAILABLE') throw error;
    if (error instanceof ApiError) return { failure: error.code };
    app.log.error({ err: error }, 'draft not read');
    return { failure: 'DRAFT_LOST' };
  }
  if (!sent) return { failure: 'DRAFT_LOST' };
  const read = await readFields(app, sent).catch(failed);
  if (read.failure !== 'NO_BIODATA_FOUND' && read.failure !== 'BIODATA_NO_PRINT') return read;
  return { ...(await pictureIn(app, sent).catch(failed)), ...read };
}

/** Runs `work` unless the draft has been discarded meanwhile, or read by another server. */
function finish(app: Services, { id }: Draft, stored: string[], work: (tx: Tx) => Promise<void>) {
  return transact(app, async (tx) => {
    const draft = await Draft.query(tx.db).findOne({ id, state: 'waiting' }).forUpdate();
    if (!draft) return eraseDraftFiles(tx, stored);
    await eraseDraftFiles(
      tx,
      await DraftFile.query(tx.db).where({ draftId: id }).pluck('publicId'),
    );
    await work(tx);
  });
}

async function keepReading(app: Services, draft: Draft, outcome: Outcome) {
  const { failure, portrait, picture } = outcome;
  const reading = outcome.reading ?? (picture && nothingRead([picture]));
  const stored: string[] = [];
  if (reading) stored.push(await storeFile(app, 'reading', Buffer.from(JSON.stringify(reading))));
  if (portrait) stored.push(await storeFile(app, 'portrait', portrait));

  const { firstName, middleName, lastName, dateOfBirth } =
    reading?.userDetails.personalDetails ?? {};
  const person = { firstName, middleName, lastName, dateOfBirth };
  const summary = {
    ...summaryOf(app, draft),
    person,
    phones: reading?.mobileNumbers,
    hasOriginal: Boolean(reading),
    failure,
  };
  await finish(app, draft, stored, async (tx) => {
    await giveFiles(tx, stored, draft.id);
    await Draft.query(tx.db)
      .findById(draft.id)
      .patch({
        state: failure ? 'unreadable' : 'ready',
        summary: sealSummary(tx, draft, summary),
        text: null,
      });
  });
}

async function readDraft(app: Services, draft: Draft): Promise<void> {
  const outcome = await outcomeOf(app, await sentOf(app, draft));
  if (!outcome.picture || !(await ownerOfPhoto(app, draft)))
    return keepReading(app, draft, outcome);
  const photoId = await storeFile(app, 'photo', outcome.picture);
  await finish(app, draft, [photoId], (tx) => joinAsPhoto(tx, draft, photoId));
}

/**
 * One routine, and not a job for each draft: so the site reads one at a time, a photo after the
 * biodata that it came beside, and a long queue is not mistaken for jobs that are stuck.
 */
export const readDrafts = defineBatchedRoutine('drafts.read', LOOK_EVERY_MS, async (app) => {
  const draft = await Draft.query(app.db).where({ state: 'waiting' }).orderBy('id').first();
  if (draft) await readDraft(app, draft);
  return draft !== undefined;
});

export const wakeReader = (scope: Scope) => hastenRoutine(scope, readDrafts);
