import { Command } from 'commander';
import { wholeNumber } from '#shared/contracts/schema/kinds.ts';
import { parseArgument } from './terminal.ts';

export const demoCommand = new Command('demo')
  .description('run the whole product on this machine, with invented members')
  .option('--members <count>', 'how many members to invent', '200')
  .action(async (options: { members: string }) => {
    const members = parseArgument('--members', wholeNumber(0, 2_000_000), options.members);
    // A real site's server is spared the demo's code, and the image library that draws its people.
    const { runDemo } = await import('./run-demo.ts');
    await runDemo(members);
  });
