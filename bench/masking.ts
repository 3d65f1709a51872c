// How many numbers and codes on invented cards are blacked out. It is judged at the places where
// they were printed, not by reading the result. Seconds for a card are processor time. Tune on
// another SEED than the one that reports.
import sharp from 'sharp';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { createDecoder } from '#api/documents/decoder.ts';
import { judgeMasking } from '#api/documents/masking/verdict.ts';
import { toPixels } from '#api/documents/pixels.ts';
import { encodePhoto, PHOTO_BOX } from '#api/documents/stored-images.ts';
import { blackShare } from '#api/documents/testing/inspect.ts';
import { neverEndingPdf } from '#api/documents/testing/samples.ts';
import {
  CONDITIONS,
  HARD_KINDS,
  hardSpecimen,
  HARMLESS_TYPES,
  harmlessSpecimen,
  PASSWORD,
  POOR_CONDITIONS,
  unmaskedSpecimen,
  type Specimen,
} from './specimens/specimen.ts';

const SEED = process.env.SEED ?? 'held out';
const CARDS_EACH = Number(process.env.CARDS_EACH ?? 10);
/** Conditions to run alone, such as `ONLY=dim,tilted`. */
const ONLY = process.env.ONLY?.split(',');
const TARGETS = { masked: 0.95, codeRead: 0.9, secondsToRefuse: 10 };
const ALL_OVER = Array.from({ length: 900 }, (_, at) => ({ x: (at % 30) / 30, y: at / 900 }));

const decoder = createDecoder();

const chosen = <T extends string>(all: T[]) => all.filter((name) => ONLY?.includes(name) ?? true);

async function run({ bytes, type }: Specimen) {
  const {
    image,
    codes,
    findings,
    processorSeconds: seconds,
  } = await decoder.document(bytes, [PASSWORD]);
  return { image, codes, seconds, flagged: judgeMasking(findings, type) === 'unsure' };
}

/** Blacking everything out must not score. */
const isMasked = async (image: Buffer, { places }: Specimen) =>
  (await blackShare(image, ALL_OVER)) <= 0.5 && (await blackShare(image, places.secret)) === 1;

async function judge(specimen: Specimen) {
  const { image, codes, seconds, flagged } = await run(specimen);
  const masked = await isMasked(image, specimen);
  const codeCovered = (await blackShare(image, specimen.places.codes)) === 1;
  return {
    masked,
    lastFourKept: (await blackShare(image, specimen.places.lastFour)) < 0.5,
    codeCovered,
    codeRead: codes.some((text) => text === specimen.code),
    flagged,
    missedUnflagged: !(masked && codeCovered) && !flagged,
    seconds,
  };
}

type Result = Awaited<ReturnType<typeof judge>>;

function summary(results: Result[]) {
  const count = (key: keyof Result) => results.filter((result) => result[key]).length;
  const times = results.map(({ seconds }) => Math.round(seconds * 10) / 10).sort((a, b) => a - b);
  return {
    cards: results.length,
    masked: count('masked'),
    lastFourKept: count('lastFourKept'),
    codeCovered: count('codeCovered'),
    codeRead: count('codeRead'),
    flagged: count('flagged'),
    missedUnflagged: count('missedUnflagged'),
    medianSeconds: times[times.length >> 1],
    mostSeconds: times.at(-1),
  };
}

/** As many at a time as the decoder reads. */
async function twoAtATime<T>(items: readonly T[], work: (item: T) => Promise<void>) {
  const left = items.values();
  const lane = async () => {
    for (const item of left) await work(item);
  };
  await Promise.all([lane(), lane()]);
}

const byCondition = new Map<string, Result[]>();
const pestered: string[] = [];
await twoAtATime(chosen([...CONDITIONS, ...POOR_CONDITIONS]), async (condition) => {
  const results: Result[] = [];
  byCondition.set(condition, results);
  for (let index = 0; index < CARDS_EACH; index++) {
    const specimen = await unmaskedSpecimen(`${SEED} ${condition} ${index}`, condition);
    const result = await judge(specimen);
    if (!result.masked || !result.codeCovered)
      console.log(`Missed: ${condition} ${index} (${specimen.label})`);
    results.push(result);
  }
  console.log(`${condition}: ${JSON.stringify(summary(results))}`);
});
await twoAtATime(chosen([...HARD_KINDS]), async (kind) => {
  const tally = { cards: 2 * CARDS_EACH, masked: 0, flagged: 0, missedUnflagged: 0 };
  for (let index = 0; index < tally.cards; index++) {
    const specimen = await hardSpecimen(`${SEED} ${kind} ${index}`, kind);
    const { image, flagged } =
      kind === 'as a profile photo'
        ? { image: (await decoder.photo(specimen.bytes)).full, flagged: false }
        : await run(specimen);
    const masked = await isMasked(image, specimen);
    if (!masked) console.log(`Missed: ${kind} ${index} (${specimen.label})`);
    tally.masked += Number(masked);
    tally.flagged += Number(flagged);
    tally.missedUnflagged += Number(!masked && !flagged);
  }
  console.log(`${kind}: ${JSON.stringify(tally)}`);
  if (tally.masked < TARGETS.masked * tally.cards) process.exitCode = 1;
});
await twoAtATime(chosen(CONDITIONS), async (condition) => {
  for (const type of HARMLESS_TYPES) {
    const specimen = await harmlessSpecimen(`${SEED} ${condition} ${type}`, condition, type);
    if ((await run(specimen)).flagged) pestered.push(`${condition} ${specimen.label}`);
  }
});

for (const kind of chosen(['portraits'])) {
  const tally = { pictures: 4 * CARDS_EACH, changed: 0 };
  for (let seed = 101; seed <= 100 + tally.pictures; seed++) {
    const svg = drawPortrait({ seed, gender: seed % 4 ? 'Female' : 'Male', age: 28, variant: 0 });
    const bytes = await sharp(Buffer.from(svg)).resize(960, 1280).jpeg().toBuffer();
    const plain = await encodePhoto(await toPixels(sharp(bytes), PHOTO_BOX));
    if (!(await decoder.photo(bytes)).full.equals(plain.full)) tally.changed++;
  }
  console.log(`${kind}: ${JSON.stringify(tally)}`);
  if (tally.changed > 0) process.exitCode = 1;
}

const started = performance.now();
const refusal = await decoder.document(neverEndingPdf(), []).then(() => 'Not refused', String);
const secondsToRefuse = (performance.now() - started) / 1000;
await decoder.close();

const all = summary(CONDITIONS.flatMap((condition) => byCondition.get(condition) ?? []));
console.table({
  ...Object.fromEntries([...byCondition].map(([name, results]) => [name, summary(results)])),
  'all but the poor': all,
});
for (const key of ['masked', 'codeRead'] as const) {
  const share = all[key] / all.cards;
  console.log(`${key}: ${(100 * share).toFixed(1)}% (target ${100 * TARGETS[key]}%)`);
  if (share < TARGETS[key]) process.exitCode = 1;
}
const harmless = chosen(CONDITIONS).length * HARMLESS_TYPES.length;
console.log(`Flagged for nothing: ${pestered.length} of ${harmless} harmless documents`, pestered);
console.log(
  `A never-ending PDF, after ${secondsToRefuse.toFixed(1)} s (target ${TARGETS.secondsToRefuse} s): ${refusal}`,
);
if (secondsToRefuse > TARGETS.secondsToRefuse || !refusal.includes('tooSlow')) process.exitCode = 1;
