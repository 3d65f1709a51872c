import { NOT_FOUND } from './bands.ts';

/** The words that something typed finds, each with its best band. */
export class FoundWords {
  readonly words: number[] = [];
  readonly #vocabularySize: number;
  /** By word id, how many bands better than not found. Most tries find nothing and need none. */
  #scores: Uint8Array | undefined;

  constructor(vocabularySize: number) {
    this.#vocabularySize = vocabularySize;
  }

  bandOf(word: number): number {
    return NOT_FOUND - (this.#scores?.[word] ?? 0);
  }

  add(word: number, band: number): void {
    const before = this.bandOf(word);
    if (band >= before) return;
    if (before === NOT_FOUND) this.words.push(word);
    this.#scores ??= new Uint8Array(this.#vocabularySize);
    this.#scores[word] = NOT_FOUND - band;
  }
}
