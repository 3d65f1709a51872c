// One search at a time: the mix, then each kind on its own.
import { printTable, rounded, spreadOf, type Spread } from '../figures.ts';
import { drawKind, drawMix, KIND_NAMES, KINDS, type Kind, type Search } from '../searches.ts';
import { ask, checkAnswers, describeSearch, type Served, type Timed } from '../served-site.ts';

const PAGED_EVERY = 11;

async function askEach(served: Served, searches: Search[]): Promise<Timed[]> {
  const answers: Timed[] = [];
  for (const [index, search] of searches.entries()) {
    answers.push(await ask(served, search, index % PAGED_EVERY === 0 ? 3 : 1));
  }
  return answers;
}

/** With other searches than are timed, so that no answer is fresh in any cache. */
export const warmUp = (served: Served, samples: number) =>
  askEach(served, drawMix(served.viewers, samples * 4, 'warm-up'));

function rowOf(answers: Timed[]) {
  const percent = (test: (answer: Timed) => boolean) =>
    Math.round((100 * answers.filter(test).length) / answers.length);
  return { ...spreadOf(answers), '% empty': percent(({ ids }) => ids.length === 0) };
}

export async function measureKinds(served: Served, samples: number) {
  const mix = await askEach(served, drawMix(served.viewers, samples * 10, 'mix'));
  const rows = { 'the mix': rowOf(mix) };
  const byKind = new Map<Kind, Spread>();
  const all = [...mix];

  for (const kind of KIND_NAMES) {
    const answers = await askEach(served, drawKind(served.viewers, kind, samples, 'alone'));
    all.push(...answers);
    byKind.set(kind, spreadOf(answers));
    Object.assign(rows, { [kind]: rowOf(answers) });
    const shapes = Object.keys(KINDS[kind].shapes);
    for (const shape of shapes.length > 1 ? shapes : []) {
      const ofShape = answers.filter(({ search }) => search.shape === shape);
      Object.assign(rows, { [`- ${shape}`]: rowOf(ofShape) });
    }
  }
  await checkAnswers(served, all);

  printTable(`Search on ${served.site.label}, in ms`, rows);
  for (const { ms, search } of all.sort((a, b) => b.ms - a.ms).slice(0, 5)) {
    console.log(`  ${rounded(ms)} ms: ${describeSearch(search)}`);
  }
  return { mix: spreadOf(mix), byKind };
}
