import { migrations } from '#api/migrations/all.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { openStorage } from '#api/platform/storage/open-storage.ts';
import { readEnvironment } from '#api/app/environment.ts';
import { say } from './terminal.ts';

/** The site's settings and storage. Unlike `withLiveSite`, it leaves the database alone. */
export async function readInstallation() {
  const config = readConfig(readEnvironment(), 'live');
  const report = (step: string) => say(`${step}...`);
  return { config, storage: await openStorage(config), migrations, report };
}

/** Ends through `exit` and not by the signal, so that a partial file is removed on the way. */
export function stopOnSignal(outcome: string): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      process.stderr.write(`sobat: Interrupted. ${outcome}\n`);
      process.exit(1);
    });
  }
}
