import { MINUTE } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { documentKey, HeldFile, StoredFile } from './model.ts';

const HOLD = 5 * MINUTE;

interface Rewrite {
  /** Left out, the stored picture stays as it is. */
  image?: Buffer;
  /** Runs once the new picture is in place. */
  record?: (tx: Tx) => Promise<unknown>;
}

/**
 * Puts a new picture in the place of a stored document, whose old bytes go with that. The row is
 * leased meanwhile: of two changes at once, the later would bring back what the earlier blacked
 * out.
 */
export async function rewriteDocument(
  app: Services,
  { id, publicId }: Pick<StoredFile, 'id' | 'publicId'>,
  change: (image: Buffer) => Promise<Rewrite>,
): Promise<void> {
  const key = documentKey(publicId);
  const row = (db = app.db) => StoredFile.query(db).where({ id });
  let heldUntil = app.now() + HOLD;
  const taken = await row()
    .where((free) => void free.whereNull('heldUntil').orWhere('heldUntil', '<=', app.now()))
    .patch({ heldUntil });
  const file = found(await row().first());
  if (!taken) throw new ApiError('STALE_VERSION');

  try {
    const { image, record } = await change(app.vault.open(found(await app.storage.get(key)), key));
    // The lease may have run out, or the file been erased, during the change.
    const renewed = app.now() + HOLD + 1;
    if (!(await row().where({ heldUntil }).patch({ heldUntil: renewed }))) {
      throw new ApiError('STALE_VERSION');
    }
    heldUntil = renewed;
    if (image) await app.storage.put(key, app.vault.seal(image, key));
    const isStillThere = await transact(app, async (tx) => {
      if (!(await lockMemberIfAny(tx, { id: file.memberId }))) return false;
      if (!(await row(tx.db).first())) return false;
      await record?.(tx);
      return true;
    });
    if (isStillThere) return;
    // It was erased just before the write, unless a legal hold kept its bytes.
    if (!(await HeldFile.query(app.db).findOne({ publicId }))) await app.storage.remove(key);
    throw new ApiError('NOT_FOUND');
  } finally {
    await row().where({ heldUntil }).patch({ heldUntil: null });
  }
}
