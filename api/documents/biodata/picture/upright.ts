// Which way up a page is, and which script most of it is in. Only reading some of it can tell.
import type { Grey } from '../../masking/grey.ts';
import { tallnessOf } from '../cell.ts';
import { inkOf } from './contrast.ts';
import { findPhrases, type Phrase } from './phrases.ts';
import { isLegible } from './read-phrases.ts';
import { eraseRules } from './rules.ts';
import { slantsOf } from './slant.ts';
import { straighten, turnedOver, turnedRect, type StraightPage } from './straighten.ts';
import { readRect, VIEWS } from './strip.ts';

const PHRASES_TRIED = 7;
/** Print that is read the wrong way up, or in the wrong script, stays far below this share. */
const CLEARLY_LEGIBLE = 0.5;

interface UprightPage extends StraightPage {
  phrases: Phrase[];
  main: 'eng' | 'mar';
}

/** Phrases of a word or three, from all over the page. */
function samplesOf(phrases: Phrase[]): Phrase[] {
  const lengthOf = (phrase: Phrase) => (phrase.right - phrase.left) / tallnessOf(phrase);
  const long = phrases.filter((phrase) => lengthOf(phrase) > 2.5);
  return long
    .filter((_, at) => at % Math.ceil(long.length / PHRASES_TRIED) === 0)
    .map((phrase) => ({
      ...phrase,
      right: Math.min(phrase.right, phrase.left + 9 * tallnessOf(phrase)),
    }));
}

async function legibilityOf({ contrasts, phrases, main }: UprightPage): Promise<number> {
  let legible = 0;
  for (const sample of samplesOf(phrases)) {
    if ((await readRect(contrasts, sample, main, VIEWS.plain)).some(isLegible)) legible++;
  }
  return legible / PHRASES_TRIED;
}

/** Undefined if nothing on the page can be read. */
export async function uprightPage(grey: Grey): Promise<UprightPage | undefined> {
  let best: { page?: UprightPage; legibility: number } = { legibility: 0 };
  for (const slant of await slantsOf(grey)) {
    const straight = await straighten(grey, slant);
    const { contrasts } = straight;
    const ink = inkOf(contrasts);
    eraseRules(contrasts, ink);
    const phrases = findPhrases(ink);
    const turned = phrases.map((phrase) => ({
      ...turnedRect(phrase, contrasts),
      letters: phrase.letters.map((letter) => turnedRect(letter, contrasts)),
    }));
    for (const way of [
      { ...straight, phrases },
      { ...turnedOver(straight), phrases: turned },
    ]) {
      for (const main of ['mar', 'eng'] as const) {
        const page = { ...way, main };
        const legibility = await legibilityOf(page);
        if (legibility > best.legibility) best = { page, legibility };
        if (legibility > CLEARLY_LEGIBLE) return page;
      }
    }
    if (best.legibility > CLEARLY_LEGIBLE / 2) break;
  }
  return best.page;
}
