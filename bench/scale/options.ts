import { Argument, Command, InvalidArgumentError } from 'commander';

const PARTS = [
  'kinds',
  'paging',
  'staff',
  'plain',
  'peer',
  'throughput',
  'burst',
  'memory',
] as const;
type Part = (typeof PARTS)[number];

const SMALLEST_SITE = 10_000;

const atLeast = (least: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
};

const sizes = (text: string) =>
  text
    .split(',')
    .map(atLeast(SMALLEST_SITE))
    .sort((a, b) => a - b);

interface Flags {
  sizes?: number[];
  sqliteSizes?: number[];
  samples: number;
  seconds: number;
  memorySeconds: number;
}

export function readOptions() {
  const command = new Command('npm run bench -- scale')
    .description(
      'BENCH_DIR keeps the data for later runs. BENCH_MYSQL_URL names a server to use, ' +
        'in place of one started from mysqld or MYSQLD. MEILISEARCH names the peer.',
    )
    .addArgument(
      new Argument('[parts...]', 'all by default; `data` only builds').choices([...PARTS, 'data']),
    )
    .option('--sizes <members,...>', 'on MySQL (default: 100000,1000000)', sizes)
    .option('--sqlite-sizes <members,...>', 'on SQLite (default: 10000,100000)', sizes)
    .option(
      '--samples <count>',
      'calls of each kind; a mix has ten times as many',
      atLeast(10),
      160,
    )
    .option('--seconds <count>', 'of a round of throughput; a burst is thrice that', atLeast(1), 5)
    .option('--memory-seconds <count>', 'of load while memory is watched', atLeast(5), 600)
    .parse();
  const flags = command.opts<Flags>();
  // Naming one engine's sizes leaves the other out.
  const both = !flags.sizes && !flags.sqliteSizes;
  return {
    ...flags,
    sizes: flags.sizes ?? (both ? [100_000, 1_000_000] : []),
    sqliteSizes: flags.sqliteSizes ?? (both ? [10_000, 100_000] : []),
    wants: (part: Part) => command.args.length === 0 || command.args.includes(part),
  };
}

export type Options = ReturnType<typeof readOptions>;
