import { transact } from '#api/platform/db/transact.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { ReplacedSite } from './replaced-site.ts';

/** What each step of carrying over works with. */
export interface Carrying {
  /** The restored site. */
  scope: Scope;
  replaced: ReplacedSite;
  /** Whatever was done before this is in the backup. */
  since: number;
}

/** Hands `carry` each row of a replaced table, and counts those for which it answers true. */
export async function carryRows<Row>(
  { scope, replaced }: Carrying,
  table: Parameters<ReplacedSite['rows']>[0],
  carry: (tx: Tx, row: Row) => Promise<boolean>,
): Promise<number> {
  let carried = 0;
  for await (const rows of replaced.rows<Row>(table)) {
    carried += await transact(scope, async (tx) => {
      let count = 0;
      for (const row of rows) if (await carry(tx, row)) count += 1;
      return count;
    });
  }
  return carried;
}

/** The text under the present key, or `null` if it was sealed with one that has not been given. */
export function resealed({ vault }: Scope, sealed: string, purpose: string): string | null {
  try {
    return vault.sealText(vault.openText(sealed, purpose), purpose);
  } catch {
    return null;
  }
}
