import { recordEvent } from '#api/features/audit/record.ts';
import { DraftFile } from '#api/features/drafts/model.ts';
import { documentKey, HeldFile, StoredFile } from '#api/features/media/model.ts';
import { rewriteDocument } from '#api/features/media/rewrite-document.ts';
import { oldKeysNeeded, releaseOldKeys } from '#api/platform/crypto/keyring.ts';
import { renewColumn, resealColumn, sealedColumnsOf } from '#api/platform/crypto/reseal.ts';
import { sealedTextStart } from '#api/platform/crypto/vault.ts';
import { tablesWithTextStarting } from '#api/platform/db/find-text.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { messageOf, OperatorError } from '#api/platform/operator-error.ts';
import type { Services } from '#api/platform/services.ts';
import { FILES_TO_MOVE, hasFilesToMove } from '#api/platform/storage/move-files.ts';

const BATCH = 200;

/** The picture, if an old key seals it. One that no key opens must not hold the others up. */
async function underOldKey({ storage, vault, log }: Services, publicId: string) {
  const key = documentKey(publicId);
  const bytes = await storage.get(key);
  if (!bytes || vault.isCurrent(bytes)) return null;
  try {
    return vault.open(bytes, key);
  } catch {
    log.warn({ file: key }, 'no key opens this document: it is left as it is');
    return null;
  }
}

/** With the wrong storage, documents would stay under an old key, which would then be released. */
async function refuseWrongStorage({ db, storage, config }: Services) {
  if (await hasFilesToMove(config)) throw new Error(FILES_TO_MOVE);
  const documents = StoredFile.query(db).where({ type: 'document' }).orderBy('id').limit(BATCH);
  const keys = (await documents).map(({ publicId }) => documentKey(publicId));
  const present = await Promise.all(keys.map((key) => storage.has(key)));
  if (2 * present.filter(Boolean).length >= keys.length) return;
  const place = config.s3 ? `S3_BUCKET, ${config.s3.bucket}` : `DATA_DIR, ${config.dataDir}`;
  throw new Error(`The site's documents are not in ${place}.`);
}

function unlessErased(error: unknown) {
  if (!(error instanceof ApiError)) throw error;
  if (error.code === 'NOT_FOUND') return;
  throw new Error('A document is being changed, which takes five minutes at most.');
}

async function resealDocuments(app: Services): Promise<number> {
  await refuseWrongStorage(app);
  let count = 0;
  for (let after = 0; ;) {
    const documents = StoredFile.query(app.db).where({ type: 'document' });
    const files = await documents.where('id', '>', after).orderBy('id').limit(BATCH);
    if (files.length === 0) return count;
    for (const file of files) {
      after = file.id;
      if (!(await underOldKey(app, file.publicId))) continue;
      await rewriteDocument(app, file, (image) => Promise.resolve({ image })).catch(unlessErased);
      count += 1;
    }
  }
}

/** For a table whose documents are never changed. */
async function resealFixedDocuments(app: Services, table: AnyTable): Promise<number> {
  const { db, storage, vault } = app;
  const documents = () => table.knexTable(db).where({ type: 'document' });
  let count = 0;
  for (const publicId of (await documents().pluck('publicId')) as string[]) {
    const image = await underOldKey(app, publicId);
    if (!image) continue;
    const key = documentKey(publicId);
    await storage.put(key, vault.seal(image, key));
    // It may have been erased meanwhile, and writing it would then have restored it.
    if (!(await documents().where({ publicId }).first())) await storage.remove(key);
    count += 1;
  }
  return count;
}

async function renewDigests(app: Services): Promise<number> {
  const renew = (digest: string) => app.vault.lasting.renew(digest);
  const renewList = (list: string) => JSON.stringify((JSON.parse(list) as string[]).map(renew));
  let count = 0;
  for (const { tableName: table, rules } of app.tables) {
    const { key, digests = [], json = [] } = rules;
    for (const column of digests) {
      const renewValue = json.includes(column) ? renewList : renew;
      count += await renewColumn(app, { table, key, column }, renewValue);
    }
  }
  return count;
}

/**
 * Moves everything to the present key, and only then lets the old ones go. Each value says which
 * key it is under, so a run that is cut short needs no record of how far it came.
 */
export async function resealSite(app: Services, report: (what: string, count: number) => void) {
  const steps = new Map<string, (app: Services) => Promise<number>>([
    ['documents', resealDocuments],
    ['documents under a legal hold', (site) => resealFixedDocuments(site, HeldFile)],
    ["drafts' files", (site) => resealFixedDocuments(site, DraftFile)],
    ['digests', renewDigests],
  ]);
  for (const sealed of app.tables.flatMap(sealedColumnsOf)) {
    steps.set(`${sealed.table}.${sealed.column}`, () => resealColumn(app, sealed));
  }
  for (const [what, step] of steps) {
    const count = await step(app).catch((error: unknown) => {
      throw new OperatorError(
        `Stopped in ${what}. Keep OLD_SECRET_KEYS, and run this again. The cause: ${messageOf(error)}`,
      );
    });
    report(what, count);
  }

  const oldKeys = await oldKeysNeeded(app.db, app.vault);
  if (oldKeys.length === 0) return;
  const left = await tablesWithTextStarting(app.db, oldKeys.map(sealedTextStart));
  if (left.length > 0) {
    throw new OperatorError(
      `An old key still seals something in ${left.join(', ')}. Keep OLD_SECRET_KEYS, see that every server has the new key, and run this again.`,
    );
  }
  await releaseOldKeys(app.db, app.vault);
  await recordEvent(app, 'system', 'keysResealed', null);
}
