import { Command } from 'commander';
import { repairEntries } from '#api/features/members/search-index/repair.ts';
import { recountTallies } from '#api/features/tallies/upkeep.ts';
import { transact } from '#api/platform/db/transact.ts';
import { withLiveSite } from './live-site.ts';
import { say } from './terminal.ts';

export const recountCommand = new Command('recount')
  .description("correct the console's totals and search, after the database was edited by hand")
  .action(() =>
    withLiveSite(async ({ app }) => {
      const wrong = await transact(app, recountTallies);
      say(wrong === 0 ? 'Every total was right.' : `Totals corrected: ${wrong}.`);
      const members = await repairEntries(app);
      if (members > 0) say(`Members corrected in search: ${members}.`);
    }),
  );
