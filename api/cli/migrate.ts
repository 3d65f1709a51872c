import { Command } from 'commander';
import { withLiveSite } from './live-site.ts';
import { say } from './terminal.ts';

export const migrateCommand = new Command('migrate')
  .description("bring the database's tables up to date")
  .action(() =>
    withLiveSite(({ migrated }) => {
      say(...migrated.map((name) => `Applied ${name}.`), 'The database is up to date.');
    }),
  );
