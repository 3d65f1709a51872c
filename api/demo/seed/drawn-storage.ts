import { indexPictures } from '#api/features/review/flags/index-pictures.ts';
import { StoredFile, storageKeys } from '#api/features/media/model.ts';
import { findMember } from '#api/features/members/store.ts';
import type { Services } from '#api/platform/services.ts';
import type { Storage } from '#api/platform/storage/storage.ts';
import { PerceptualHashRow } from '#api/features/review/flags/tables.ts';
import { drawFile } from './draw-file.ts';
import { readDrawnFileId } from './drawn-files.ts';
import { firstScreenFiles } from './first-screens.ts';
import { inventIdentity } from './people/identity.ts';

/** `app.storage`, but a seeded member's picture is drawn and stored when it is first asked for. */
export function drawnStorage(app: Services): Storage {
  // Taken now, because the caller may go on to put the wrapper in its place.
  const { storage } = app;
  const underWay = new Map<string, Promise<Map<string, Buffer> | undefined>>();
  const rowOf = (publicId: string) => StoredFile.query(app.db).findOne({ publicId });

  async function drawAndStore(id: string) {
    const recipe = readDrawnFileId(id);
    const file = recipe && (await rowOf(id));
    const owner = file && (await findMember(app, { id: file.memberId }));
    if (!owner) return undefined;

    const who = inventIdentity(app.config, recipe.serial, owner.joinedAt);
    const blobs = await drawFile(app.vault, who, recipe.subject);
    await Promise.all([...blobs].map(([key, bytes]) => storage.put(key, bytes)));
    if (await rowOf(id)) return blobs;
    // It was erased while it was being drawn.
    await Promise.all([...blobs.keys()].map((key) => storage.remove(key)));
    return undefined;
  }

  async function draw(key: string) {
    const id = /[0-9a-f]{24}/.exec(key)?.[0];
    if (!id) return null;
    const drawing = underWay.get(id) ?? drawAndStore(id).finally(() => underWay.delete(id));
    underWay.set(id, drawing);
    return (await drawing)?.get(key) ?? null;
  }

  return { ...storage, get: async (key) => (await storage.get(key)) ?? draw(key) };
}

/** Has the pictures compared with others', as an upload is. An earlier start may have done so. */
async function queueIndexing(app: Services, publicIds: string[]) {
  const owners = await StoredFile.query(app.db)
    .distinct('memberId')
    .whereIn('publicId', publicIds)
    .whereNotIn('memberId', PerceptualHashRow.query(app.db).select('memberId'))
    .orderBy('memberId');
  for (const { memberId } of owners) await indexPictures.enqueue(app, memberId);
}

/** Draws what the first screens show, one picture at a time. `app.storage` must be `drawnStorage`. */
export async function drawAhead(app: Services, signal: AbortSignal): Promise<void> {
  try {
    const files = await firstScreenFiles(app);
    for (const file of files) {
      const [key] = storageKeys(file);
      if (signal.aborted) return;
      if (key) await app.storage.get(key);
    }
    await queueIndexing(
      app,
      files.map(({ publicId }) => publicId),
    );
  } catch (error) {
    // Only a head start is lost: each picture is tried again when someone asks for it.
    app.log.warn({ err: error }, 'drawing ahead failed');
  }
}
