import { Command } from 'commander';
import { keyIdOf } from '#api/platform/crypto/vault.ts';
import { describeFinishedRestore } from '#api/app/backup/after-restore/wording.ts';
import { restore } from '#api/app/backup/restore.ts';
import { counted, describeBackup, describeLostFiles } from '#api/app/backup/wording.ts';
import { readInstallation } from './live-site.ts';
import { say } from './terminal.ts';

export const restoreCommand = new Command('restore')
  .description('put a backup back: the database, photos and documents; stop every server first')
  .argument('<file>', 'what `sobat backup` wrote')
  .option('--force', 'replace the site that is there; what it has gained since is lost')
  .action(async (file: string, options: { force?: boolean }) => {
    const site = await readInstallation();
    const { summary, header, migrated, strayFiles, finishing } = await restore(site, file, options);
    say(`Restored ${file}, and compared the result with it.`, describeBackup(summary));
    const loss = describeLostFiles(summary);
    if (loss) say(`Warning: ${loss}`);
    for (const name of migrated) say(`Applied ${name}.`);
    say(...describeFinishedRestore(finishing));
    if (strayFiles > 0) {
      const strays = counted(strayFiles, 'file');
      say(`Warning: left in ${site.storage.place}: ${strays} that the site does not refer to.`);
    }
    const { secretKey } = site.config;
    if (secretKey && header.keyIds.some((id) => id !== keyIdOf(secretKey))) {
      say('An old key seals part of it: run `sobat keys reseal`.');
    }
    say('Run `sobat doctor`, then `sobat serve`.');
  });
