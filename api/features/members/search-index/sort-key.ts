import { IdSet } from '#shared/domain/ids/id-set.ts';
import { bitsWhere, wordOf, type Slice } from '#shared/domain/ids/slices.ts';

/**
 * What members can be put in order by. It knows a lowest and a highest value for each word of ids,
 * so a scan passes over most words unread. These bounds only widen, which can make a scan slower,
 * and never wrong. They leave out members with no value, of whom nearly every word has one.
 */
export interface SortKey<Value extends number | string> {
  valueAt(id: number): Value;
  /** Those of a word's ids whose value is strictly between these. An end that is left out is open. */
  between(word: number, bits: number, above?: Value, below?: Value): number;
  /** Quicker than `between`, for passing over ids none of which has a higher value. */
  sliceMayExceed?(slice: number, value: Value): boolean;
  /** Likewise, going down a slice after `read` words: how many in a row have no such member. */
  wordsToPass?(words: Slice, slice: number, read: number, value?: Value): number;
}

export class TextSortKey implements SortKey<string> {
  private readonly blank = new IdSet();
  private readonly lowest: string[] = [];
  private readonly highest: string[] = [];

  constructor(readonly valueAt: (id: number) => string) {}

  /** Call it whenever a member's value may have changed. */
  note(id: number): void {
    const [word, value] = [wordOf(id), this.valueAt(id)];
    while (this.lowest.length <= word) {
      this.lowest.push('\uFFFF');
      this.highest.push('');
    }
    if (value === '') return this.blank.add(id);
    this.blank.delete(id);
    if (value < (this.lowest[word] ?? '')) this.lowest[word] = value;
    if (value > (this.highest[word] ?? '')) this.highest[word] = value;
  }

  between(word: number, bits: number, above?: string, below?: string): number {
    const isOutside =
      (above !== undefined && (this.highest[word] ?? '') <= above) ||
      (below !== undefined && (this.lowest[word] ?? '') >= below);
    return bitsWhere(word, isOutside ? bits & this.blank.bitsOf(word) : bits, (id) => {
      const value = this.valueAt(id);
      return (above === undefined || value > above) && (below === undefined || value < below);
    });
  }
}
