// How often name search joins two spellings of one name, and how often it joins different names.
// Run with `npx tsx bench/name-search.ts`; add `--list` to see each miss and false match.
import { readFileSync } from 'node:fs';
import { soundKeys } from '#shared/domain/names/sound.ts';
import { nameWords } from '#shared/domain/names/words.ts';

const TARGET_FOUND = 0.95;

interface Spelling {
  text: string;
  line: number;
  section: string;
  keys: string[];
}
type Pair = [Spelling, Spelling];

function readSpellings(list: string): Spelling[] {
  const lines = readFileSync(new URL(`names/${list}.txt`, import.meta.url), 'utf8').split(/\r?\n/);
  let section = '';
  return lines.flatMap((content, line) => {
    if (content.startsWith('[')) section = content.slice(1, -1);
    if (!/^\p{L}/u.test(content)) return [];
    return content
      .split(' ')
      .map((text) => ({ text, line, section, keys: nameWords(text).flatMap(soundKeys) }));
  });
}

const matches = ([a, b]: Pair) => a.keys.some((key) => b.keys.includes(key));
const isLatin = ({ text }: Spelling) => /^[a-z]/i.test(text);
const crossesScripts = ([a, b]: Pair) => isLatin(a) !== isLatin(b);

function allPairs(spellings: Spelling[]): Pair[] {
  return spellings.flatMap((a, index) => spellings.slice(index + 1).map((b): Pair => [a, b]));
}

function printRate(label: string, pairs: Pair[], digits = 1): number {
  const count = pairs.filter(matches).length;
  const percent = ((100 * count) / pairs.length).toFixed(digits);
  console.log(`  ${label.padEnd(20)} ${percent.padStart(6)}%  ${count} of ${pairs.length}`);
  return count / pairs.length;
}

function printPairs(label: string, pairs: Pair[]): void {
  if (!process.argv.includes('--list')) return;
  console.log(`  ${label}: ${pairs.map(([a, b]) => `${a.text}/${b.text}`).join(', ')}`);
}

/** Prints a list's figures and returns the share of its pairs that were found. */
function measure(list: string, spellings: Spelling[]): number {
  const pairs = allPairs(spellings);
  const same = pairs.filter(([a, b]) => a.line === b.line);
  const different = pairs.filter(([a, b]) => a.line !== b.line);

  console.log(`${list}: ${new Set(spellings.map(({ line }) => line)).size} names`);
  const found = printRate('found', same);
  printRate('  across scripts', same.filter(crossesScripts));
  printRate(
    '  within a script',
    same.filter((pair) => !crossesScripts(pair)),
  );
  for (const section of new Set(spellings.map((spelling) => spelling.section))) {
    printRate(
      `  ${section}`,
      same.filter(([a]) => a.section === section),
    );
  }
  printRate('false matches', different, 3);

  printPairs(
    'Missed',
    same.filter((pair) => !matches(pair)),
  );
  printPairs('Falsely matched', different.filter(matches));
  return found;
}

/** Two names picked at random seldom sound alike, so this is the harder test of false matches. */
function measureLookAlikes(spellings: Spelling[]): void {
  const pairs = allPairs(spellings).filter(([a, b]) => a.line === b.line);
  console.log('look-alikes');
  printRate('false matches', pairs);
  printPairs('Falsely matched', pairs.filter(matches));
}

const development = readSpellings('development');
const heldOut = readSpellings('held-out');

const seen = new Set(development.map(({ text }) => text));
const leaked = heldOut.filter(({ text }) => seen.has(text)).map(({ text }) => text);
if (leaked.length > 0) throw new Error(`In both lists: ${leaked.join(', ')}`);

measure('development', development);
const found = measure('held-out', heldOut);
measureLookAlikes(readSpellings('look-alikes'));

if (found < TARGET_FOUND) {
  console.error(`The held-out list is below the target of ${TARGET_FOUND * 100}% found.`);
  process.exitCode = 1;
}
