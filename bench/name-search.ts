// How often name search joins two spellings of one name, and how often it joins different names.
// Run with `npx tsx bench/name-search.ts`. Add `--list` to see each miss and false match, and
// `--pairs FILE` to measure a list of your own: a heading, then two spellings and a tab a line.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { NameIndex } from '#shared/domain/names/name-index.ts';
import { rowsByBand } from '#shared/domain/names/test-helpers.ts';
import { BAND, NOT_FOUND } from '#shared/domain/names/search/bands.ts';

const TARGET_FOUND = 0.95;
const TARGET_FOUND_IN_FILE = 0.985;
/** How many pairs of each list release 0.3 took for one name. */
const MOST_FALSE = { 'look-alikes': 8, 'held-out-look-alikes': 8 };

const { values: options } = parseArgs({
  options: { list: { type: 'boolean' }, pairs: { type: 'string' } },
});

interface Spelling {
  text: string;
  line: number;
  section: string;
  /** The band in which a search for this spelling finds each of the others. */
  finds: Map<Spelling, number>;
}
type Pair = [Spelling, Spelling];

const linesOf = (file: string | URL) => readFileSync(file, 'utf8').trimEnd().split(/\r?\n/);

/** Puts all the spellings in one index, and searches it for each. */
function search(lines: string[], separator: string): Spelling[] {
  let section = '';
  const spellings = lines.flatMap((content, line) => {
    if (content.startsWith('[')) section = content.slice(1, -1);
    if (/^(#|\[|$)/.test(content)) return [];
    return content
      .split(separator)
      .map((text): Spelling => ({ text, line, section, finds: new Map() }));
  });
  const index = new NameIndex();
  spellings.forEach(({ text }, row) => index.set(row, text, ''));
  for (const { text, finds } of spellings) {
    rowsByBand(index, text).forEach((rows, band) => {
      for (const found of rows.flatMap((row) => spellings[row] ?? [])) finds.set(found, band);
    });
  }
  return spellings;
}

const searchList = (list: string) =>
  search(linesOf(new URL(`names/${list}.txt`, import.meta.url)), ' ');

const bandsOf = ([a, b]: Pair) => [a.finds.get(b) ?? NOT_FOUND, b.finds.get(a) ?? NOT_FOUND];
/** Each finds the other, and not merely because another spelling of it could start the other. */
const found = (pair: Pair) => bandsOf(pair).every((band) => band <= BAND.near);
const takenForOne = (pair: Pair) =>
  bandsOf(pair).some((band) => band <= BAND.near && band !== BAND.start);
const shown = (pair: Pair) => bandsOf(pair).some((band) => band < NOT_FOUND);

const isLatin = ({ text }: Spelling) => /^[a-z]/i.test(text);
const crossesScripts = ([a, b]: Pair) => isLatin(a) !== isLatin(b);

const allPairs = (spellings: Spelling[]) =>
  spellings.flatMap((a, index) => spellings.slice(index + 1).map((b): Pair => [a, b]));

function pairsOnALine(spellings: Spelling[]): Pair[] {
  const lines = new Map<number, Spelling[]>();
  for (const each of spellings) lines.set(each.line, [...(lines.get(each.line) ?? []), each]);
  return [...lines.values()].flatMap(allPairs);
}

function printRate(label: string, pairs: Pair[], counts: (pair: Pair) => boolean, digits = 1) {
  const count = pairs.filter(counts).length;
  const percent = ((100 * count) / pairs.length).toFixed(digits);
  console.log(`  ${label.padEnd(20)} ${percent.padStart(6)}%  ${count} of ${pairs.length}`);
  return count;
}

function printPairs(label: string, pairs: Pair[]): void {
  if (options.list)
    console.log(`  ${label}: ${pairs.map(([a, b]) => `${a.text}/${b.text}`).join(', ')}`);
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function measureFound(list: string, spellings: Spelling[], target: number): void {
  const same = pairsOnALine(spellings);
  console.log(`${list}: ${new Set(spellings.map(({ line }) => line)).size} names`);
  const count = printRate('found', same, found);
  printRate('  across scripts', same.filter(crossesScripts), found);
  for (const section of new Set(spellings.flatMap((each) => each.section || []))) {
    printRate(
      `  ${section}`,
      same.filter(([a]) => a.section === section),
      found,
    );
  }
  printPairs(
    'Missed',
    same.filter((pair) => !found(pair)),
  );
  if (count < target * same.length) fail(`${list} is below the target of ${target * 100}% found.`);
}

function measureList(list: string, target: number): string[] {
  const spellings = searchList(list);
  measureFound(list, spellings, target);
  const different = allPairs(spellings).filter(([a, b]) => a.line !== b.line);
  printRate('taken for one name', different, takenForOne, 3);
  printPairs('Taken for one', different.filter(takenForOne));
  return spellings.map(({ text }) => text);
}

/** Two names picked at random seldom sound alike, so this is the harder test of false matches. */
function measureLookAlikes(list: string, most: number): void {
  const pairs = pairsOnALine(searchList(list));
  console.log(list);
  const taken = printRate('taken for one name', pairs, takenForOne);
  printRate('shown at all', pairs, shown);
  printPairs('Taken for one', pairs.filter(takenForOne));
  printPairs(
    'Only shown',
    pairs.filter((pair) => shown(pair) && !takenForOne(pair)),
  );
  if (taken > most) {
    fail(`${list} has more false matches than the ${most} of release 0.3.`);
  }
}

const tunedOn = new Set([
  ...measureList('development', 0),
  ...measureList('general', TARGET_FOUND),
]);
const leaked = measureList('held-out', TARGET_FOUND).filter((text) => tunedOn.has(text));
if (leaked.length > 0) fail(`Not held out: ${leaked.join(', ')}`);
for (const [list, most] of Object.entries(MOST_FALSE)) measureLookAlikes(list, most);
if (options.pairs) {
  measureFound(options.pairs, search(linesOf(options.pairs).slice(1), '\t'), TARGET_FOUND_IN_FILE);
}
