import { generateVAPIDKeys } from 'web-push';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { VapidKeys } from '#api/platform/push/send-push.ts';
import type { Scope } from '#api/platform/services.ts';

const PURPOSE = 'push key';

/** One row. Every subscription is bound to its public key, so it is never replaced. */
export const PushKeys: Table<VapidKeys & { id: number }> = defineTable('push_keys', {
  sealed: { privateKey: () => PURPOSE },
  aboutMembers: false,
});

/** Makes them on first use. If two servers do so at once, both use the pair that was stored. */
export async function vapidKeys(scope: Scope): Promise<VapidKeys> {
  const { db, vault } = scope;
  const row = await PushKeys.query(db).findById(1);
  if (row) return { publicKey: row.publicKey, privateKey: vault.openText(row.privateKey, PURPOSE) };

  const { publicKey, privateKey } = generateVAPIDKeys();
  await PushKeys.query(db)
    .insert({ id: 1, publicKey, privateKey: vault.sealText(privateKey, PURPOSE) })
    .onConflict('id')
    .merge(['id']);
  return vapidKeys(scope);
}
