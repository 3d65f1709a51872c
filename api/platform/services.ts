import type { Knex } from 'knex';
import type { Config } from './config/config.ts';
import type { Vault } from './crypto/vault.ts';
import type { AnyTable } from './db/table.ts';
import type { Decoder } from '#api/documents/decoder.ts';
import type { Log } from './log.ts';
import type { Mailer } from './mail/mailer.ts';
import type { PhonePe } from './phonepe/client.ts';
import type { Storage } from './storage/storage.ts';

/** What queries need. It has nothing that reaches the network, so a transaction cannot wait on it. */
export interface Scope {
  db: Knex;
  config: Config;
  vault: Vault;
  /** Every table's declaration. The app layer gathers them, since no room imports all the others. */
  tables: readonly AnyTable[];
  /** Epoch milliseconds. */
  now: () => number;
}

/** A scope whose writes commit together. */
export interface Tx extends Scope {
  db: Knex.Transaction;
}

export interface Services extends Scope {
  log: Log;
  storage: Storage;
  decoder: Decoder;
  /** `null` until the operator has set them up. */
  mailer: Mailer | null;
  gateway: PhonePe | null;
  /** The built-in `fetch`, except in tests, which have a push service of their own. */
  fetchPushService: (endpoint: string, request: RequestInit) => Promise<Response>;
}
