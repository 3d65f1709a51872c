import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { createVault } from '../crypto/vault.ts';
import { defineTable, type Table } from '../db/table.ts';
import { transact } from '../db/transact.ts';
import { defineBatchedRoutine } from '../jobs/batched-routine.ts';
import type { Services } from '../services.ts';

interface AnsweredRequest {
  digest: string;
  /** `null` only inside the transaction that is making it. */
  answer: string | null;
  expiresAt: number;
}

const KEEP_ANSWER = DAY;
const SWEPT_AT_ONCE = 2000;
const PURPOSE = 'answer';

export const AnsweredRequest: Table<AnsweredRequest> = defineTable('answered_requests', {
  key: ['digest'],
  // A stored answer may hold a link or a code that the restore ends.
  onRestore: 'empty',
  noDownload: 'Only a repeat of the request can open it',
  retention: 'A day',
  movedByMerge: [],
});

/** The answer's key comes from the request, which is not stored: only a repeat can open it. */
const vaultFor = (keyDigest: string) => createVault(Buffer.from(keyDigest));

/**
 * Runs `work` and stores its answer in one transaction, or gives the stored answer of the same
 * `request`. A repeat that arrives meanwhile, on any server, waits for the first one's row.
 */
export function doOnce(
  app: Services,
  request: string,
  work: (app: Services) => unknown,
): Promise<unknown> {
  const { lasting } = app.vault;
  const [name, secret] = [`request ${request}`, `answer ${request}`];
  const digest = lasting.of(name);

  return transact(app, async (tx) => {
    await AnsweredRequest.query(tx.db)
      .insert({ digest, answer: null, expiresAt: tx.now() + KEEP_ANSWER })
      .onConflict('digest')
      .merge(['digest']);

    // The site's key may have changed since the first try.
    const digests = lasting.forms(name);
    const first = await AnsweredRequest.query(tx.db)
      .whereIn('digest', digests)
      .whereNotNull('answer')
      .first();
    if (first?.answer) {
      const key = lasting.forms(secret)[digests.indexOf(first.digest)] ?? '';
      return JSON.parse(vaultFor(key).openText(first.answer, PURPOSE)) as unknown;
    }

    const data = await work({ ...app, db: tx.db });
    const answer = vaultFor(lasting.of(secret)).sealText(JSON.stringify(data), PURPOSE);
    await AnsweredRequest.query(tx.db).where({ digest }).patch({ answer });
    return data;
  });
}

export const sweepAnswers = defineBatchedRoutine('answers.sweep', HOUR, async (app) => {
  const digests = await AnsweredRequest.query(app.db)
    .where('expiresAt', '<=', app.now())
    .limit(SWEPT_AT_ONCE)
    .pluck('digest');
  await AnsweredRequest.query(app.db).whereIn('digest', digests).delete();
  return digests.length === SWEPT_AT_ONCE;
});
