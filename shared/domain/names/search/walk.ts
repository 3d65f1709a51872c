import { BAND } from './bands.ts';
import { ANY, END, letterSetOf, type LetterSet, type Swap, type Swaps } from './swaps.ts';
import { ROOT, type Trie } from './trie.ts';

/** A word may use one rare spelling, and one more for every so many letters. */
const LETTERS_PER_RARE_SPELLING = 2.5;

/** A swap that fits at some place in what was typed. */
interface Step {
  swap: Swap;
  /** It fits only if more is typed. */
  unfinished: boolean;
}

/** A way to read the first `at` typed letters as the start of some names. */
interface Reading {
  at: number;
  node: number;
  /** The letters that lead to the node. */
  named: string;
  /** What the names' next letters must be, for the swaps that were made to hold. */
  due: LetterSet[];
  rareSwaps: number;
  unfinished: boolean;
}

/** Letters that are not yet typed fit anything. */
function fitsAt(needs: LetterSet[], typed: LetterSet[], at: number): boolean {
  for (let next = 0; next < needs.length && at + next < typed.length; next++) {
    if (((needs[next] ?? 0) & (typed[at + next] ?? 0)) === 0) return false;
  }
  return true;
}

/** The steps that can be taken at a place in the typed letters, or at their end. Most walks end early. */
function stepsThrough(letters: string, swaps: Swaps): (at: number) => Step[] {
  const sets = Array.from(letters, (letter) => letterSetOf(letter.charCodeAt(0)));
  const known: Step[][] = [];

  function stepsAt(at: number) {
    const here = sets[at] ?? END;
    const before = letters.slice(0, at);
    const one = [here];
    const same: Swap = {
      typed: one,
      named: one,
      needs: one,
      behind: undefined,
      ahead: [],
      rare: false,
    };
    const steps = here === END ? [] : [{ swap: same, unfinished: false }];
    const left = sets.length - at;
    for (const swap of swaps.get(here) ?? []) {
      if (!fitsAt(swap.needs, sets, at)) continue;
      if (swap.behind && !swap.behind.test(before)) continue;
      steps.push({ swap, unfinished: swap.needs.length > left && !mayEnd(swap.needs.slice(left)) });
    }
    return steps;
  }
  return (at) => (at > sets.length ? [] : (known[at] ??= stepsAt(at)));
}

const mayEnd = (due: LetterSet[]) => due.every((set) => set & END);

function bothOf(ones: LetterSet[], others: LetterSet[]): LetterSet[] {
  if (ones.length < others.length) return bothOf(others, ones);
  return others.length === 0 ? ones : ones.map((set, index) => set & (others[index] ?? ANY));
}

interface Search {
  trie: Trie;
  letters: string;
  swaps: Swaps;
  /** Whether words that only start like the letters are wanted too. */
  starts: boolean;
}

/**
 * Reports the words that the letters can spell, some of them several times. It follows the trie
 * along every reading of the letters, so it never looks at a word that starts otherwise.
 */
export function walk(search: Search, found: (word: number, band: number) => void): void {
  const { trie, letters, swaps, starts } = search;
  const stepsAt = stepsThrough(letters, swaps);
  const fewestRareSwaps = new Map<string, number>();

  // Many readings lead to one branch of the trie, which may hold thousands of words.
  const branches = new Map<number, number>();

  function reportStarts(node: number, [next, ...later]: LetterSet[], band: number): void {
    if (next === undefined) {
      branches.set(node, Math.min(band, branches.get(node) ?? band));
      return;
    }
    if (next & END) trie.eachWordAt(node, (word) => found(word, band));
    for (let child = trie.firstChild(node); child; child = trie.nextSibling(child)) {
      if (next & letterSetOf(trie.letterAt(child))) reportStarts(child, later, band);
    }
  }

  function report({ node, due, rareSwaps, unfinished }: Reading, isFirst: boolean): void {
    if (!unfinished && mayEnd(due)) {
      trie.eachWordAt(node, (word) => found(word, rareSwaps ? BAND.near : BAND.sound));
    }
    if (starts && isFirst) {
      reportStarts(node, due, rareSwaps || unfinished ? BAND.guess : BAND.soundStart);
    }
  }

  function take(step: Step, from: Reading): void {
    const rareSwaps = from.rareSwaps + Number(step.swap.rare);
    const lettersRead = (from.at + from.named.length) / 2;
    if (rareSwaps > 1 + lettersRead / LETTERS_PER_RARE_SPELLING) return;
    if (step.unfinished && !starts) return;
    descend(step, from, from.node, from.named);
  }

  /** Goes down the trie along the letters that a step stands for in a name. */
  function descend(step: Step, from: Reading, node: number, named: string): void {
    const { swap } = step;
    const depth = named.length - from.named.length;
    const next = swap.named[depth];
    if (next !== undefined) {
      const wanted = next & (from.due[depth] ?? ANY) & trie.lettersAfter(node);
      for (let child = wanted && trie.firstChild(node); child; child = trie.nextSibling(child)) {
        const code = trie.letterAt(child);
        if (wanted & letterSetOf(code))
          descend(step, from, child, named + String.fromCharCode(code));
      }
    } else if (!swap.behind || swap.behind.test(from.named)) {
      const at = Math.min(from.at + swap.typed.length, letters.length);
      const due = from.due.length > depth ? bothOf(from.due.slice(depth), swap.ahead) : swap.ahead;
      const rareSwaps = from.rareSwaps + Number(swap.rare);
      const unfinished = step.unfinished || from.unfinished;
      follow({ at, node, named, due, rareSwaps, unfinished }, from.at < at);
    }
  }

  /** `advanced` says whether the last step read a typed letter. */
  function follow(reading: Reading, advanced: boolean): void {
    const { at, node, due, rareSwaps, unfinished } = reading;
    const key = `${at} ${node} ${due.join()} ${unfinished} ${advanced}`;
    if ((fewestRareSwaps.get(key) ?? Infinity) <= rareSwaps) return;
    fewestRareSwaps.set(key, rareSwaps);
    if (at === letters.length && node !== ROOT) report(reading, advanced);
    for (const step of stepsAt(at)) take(step, reading);
  }

  follow({ at: 0, node: ROOT, named: '', due: [], rareSwaps: 0, unfinished: false }, false);
  for (const [node, band] of branches) trie.eachWordFrom(node, (word) => found(word, band));
}
