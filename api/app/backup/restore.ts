import type { Knex } from 'knex';
import type { Config } from '#api/platform/config/config.ts';
import { openVault } from '#api/platform/crypto/keyring.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { TABLES } from '../tables.ts';
import { forgetReplaced, noteReplaced } from './after-restore/replaced-site.ts';
import { finishRestore } from './after-restore/finish-restore.ts';
import type { Installation } from './back-up.ts';
import { copyBack } from './copy-back.ts';
import type { Summary } from './format.ts';

interface Options {
  force?: boolean;
  now?: () => number;
}

/** Puts a backup back, without bringing back what people have ended or taken back since. */
export async function restore(
  site: Installation & { config: Config },
  name: string,
  { force, now = Date.now }: Options = {},
) {
  const { config, report } = site;
  const { secretKey, oldSecretKeys } = config;
  if (!secretKey) {
    throw new OperatorError('SECRET_KEY is not set. Set it to the key that the site had then.');
  }
  const outcome = await copyBack(site, name, {
    force,
    async beforeReplacing(contents) {
      if (contents === 'a site') await noteReplaced(site, secretKey);
      else if (contents !== 'an unfinished copy') await forgetReplaced(site);
    },
    async beforeFinishing(db: Knex, backup: Summary) {
      report?.('Ending sign-ins, and carrying over what has changed since');
      const vault = await openVault(db, secretKey, oldSecretKeys);
      return finishRestore({ db, config, vault, tables: TABLES, now }, site, backup);
    },
  });
  await forgetReplaced(site);
  return outcome;
}
