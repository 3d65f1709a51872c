// How much of each invented biodata is read right. Times are processor time. Tune the reader on
// another set than the one that reports: biodata/README.md has the options and the format.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readSentBiodata } from '#api/features/biodata/read.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { CACHE, makeFiles } from './biodata/files.ts';
import { score, type Mark, type Reading } from './biodata/score.ts';
import { readSet, type Source } from './biodata/source.ts';

const TARGETS = { typed: 0.95, pictured: 0.85, silentlyWrong: 0.02, textMs: 50, pageSeconds: 8 };
const NOTHING_READ: Reading = { userDetails: {}, mobileNumbers: [], unsure: [] };
const WARM_UP = 'नाव: सीमा राम पाटील\nजात: मराठा\nशिक्षण: B.A.\nनोकरी: शिक्षिका\nपत्ता: पुणे';

const { values: options } = parseArgs({
  options: {
    set: { type: 'string', default: fileURLToPath(new URL('biodata/held-out', import.meta.url)) },
    only: { type: 'string', default: '' },
    'show-misses': { type: 'boolean', default: false },
  },
});

interface Result {
  source: Source;
  marks: Mark[];
  hasPortrait: boolean;
  /** For each page. A refused file has no time, and all its fields are missing. */
  seconds?: number;
}

const sources = readSet(options.set).filter(({ name }) => new RegExp(options.only).test(name));
if (sources.length === 0) throw new Error(`No biodata was chosen from ${options.set}.`);
const files = await makeFiles(sources);
console.log(`${files.length} biodatas, drawn in ${CACHE}`);

const site = await startTestSite();

async function timedRead(sent: Buffer | string) {
  const before = process.cpuUsage();
  const { reading, pages, processorSeconds } = await readSentBiodata(site.app, sent);
  const { user, system } = process.cpuUsage(before);
  const seconds = ((user + system) / 1e6 + processorSeconds) / Math.max(1, pages.length);
  return { reading, seconds };
}

async function judge(source: Source, file: string): Promise<Result> {
  try {
    const { reading, seconds } = await timedRead(
      source.form === 'text' ? source.text : readFileSync(file),
    );
    const hasPortrait = reading.portrait !== null;
    return { source, marks: score(source, reading), hasPortrait, seconds };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    console.log(`Refused: ${source.name} (${error.code})`);
    return { source, marks: score(source, NOTHING_READ), hasPortrait: false };
  }
}

function showMisses({ source, marks, hasPortrait }: Result): void {
  for (const { field, verdict, isUnsure, given, wanted } of marks) {
    if (verdict === 'right') continue;
    const doubt = isUnsure ? ', unsure' : '';
    console.log(`${source.name} ${field} (${verdict}${doubt}): "${given}" for "${wanted}"`);
  }
  if (hasPortrait !== Boolean(source.look.portrait))
    console.log(`${source.name} portrait (${hasPortrait ? 'wrong' : 'missing'})`);
}

const results: Result[] = [];
try {
  const { seconds } = await timedRead(WARM_UP);
  console.log(`A server's first text, which is not counted: ${(1000 * seconds).toFixed(0)} ms`);
  for (const { source, file } of files) {
    const result = await judge(source, file);
    if (options['show-misses']) showMisses(result);
    results.push(result);
  }
} finally {
  await site.close();
}

interface Share {
  count: number;
  of: number;
}

const shareOf = <T>(all: T[], counts: (each: T) => boolean): Share => ({
  count: all.filter(counts).length,
  of: all.length,
});
const written = ({ count, of }: Share) =>
  `${count} of ${of}${of > 0 ? ` (${((100 * count) / of).toFixed(1)}%)` : ''}`;

function shares(some: Result[]) {
  const marks = some.flatMap((result) => result.marks);
  const stated = marks.filter(({ isStated }) => isStated);
  const judged = marks.filter(({ verdict }) => verdict === 'right' || verdict === 'wrong');
  const right = marks.filter(({ verdict }) => verdict === 'right');
  return {
    right: shareOf(stated, ({ verdict }) => verdict === 'right'),
    silentlyWrong: shareOf(judged, ({ verdict, isUnsure }) => verdict === 'wrong' && !isUnsure),
    rightButUnsure: shareOf(right, ({ isUnsure }) => isUnsure),
  };
}

function report(measure: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${measure}: ${figure}; target ${target}${isMet ? '' : ', MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

function reportRight(forms: string, some: Result[], target: number): void {
  const { right } = shares(some);
  const isMet = right.count >= target * right.of;
  report(`Stated fields read right from ${forms}`, written(right), `${100 * target}%`, isMet);
}

function reportTime(what: string, some: Result[], target: number, unit: 'ms' | 's'): void {
  const times = some.flatMap(({ seconds }) => seconds ?? []).sort((a, b) => a - b);
  if (times.length === 0) return;
  const inUnit = (seconds = 0) => seconds * (unit === 'ms' ? 1000 : 1);
  const [median, worst] = [inUnit(times[times.length >> 1]), inUnit(times.at(-1))];
  const figure = `median ${median.toFixed(1)} ${unit}, worst ${worst.toFixed(1)} ${unit}`;
  report(`Processor time for ${what}`, figure, `${target} ${unit} at worst`, worst <= target);
}

const where = (fits: (source: Source) => boolean) => results.filter(({ source }) => fits(source));
const isTyped = ({ form }: Source) => form === 'text' || form === 'word';

const breakdown = (['form', 'language'] as const).flatMap((key) =>
  [...new Set(sources.map((source) => source[key]))].map((kind) => {
    const some = where((source) => source[key] === kind);
    const figures = Object.entries(shares(some)).map(
      ([name, share]) => [name, written(share)] as const,
    );
    return [kind, { biodatas: some.length, ...Object.fromEntries(figures) }] as const;
  }),
);
console.table(Object.fromEntries(breakdown));

const pictured = where((source) => !isTyped(source));
const pasted = where(({ form }) => form === 'text');
const { silentlyWrong, rightButUnsure } = shares(results);
reportRight('text and Word', where(isTyped), TARGETS.typed);
reportRight('PDFs, screenshots and photos', pictured, TARGETS.pictured);
report(
  'Wrong and not marked unsure, of the values given and judged',
  written(silentlyWrong),
  `under ${100 * TARGETS.silentlyWrong}%`,
  silentlyWrong.count < TARGETS.silentlyWrong * silentlyWrong.of,
);
reportTime('a pasted text', pasted, TARGETS.textMs, 'ms');
reportTime('a page of a PDF or a picture', pictured, TARGETS.pageSeconds, 's');

const offered = (some: Result[]) => written(shareOf(some, ({ hasPortrait }) => hasPortrait));
const withPortrait = where(({ look }) => look.portrait !== undefined);
const without = where(({ form, look }) => form !== 'text' && !look.portrait);
const unjudged = results
  .flatMap(({ marks }) => marks)
  .filter((mark) => mark.verdict === 'unjudged');
console.log(`Right but marked unsure: ${written(rightButUnsure)}`);
console.log(`Values not judged, since others may imply them: ${unjudged.length}`);
console.log(`Portraits found: ${offered(withPortrait)}; falsely offered: ${offered(without)}`);
