import { bitsWhere, wordOf } from './id-set.ts';

/**
 * What members can be put in order by. It knows a lowest and a highest value for each word of ids,
 * so a scan passes over most words unread. These bounds only widen, which can make a scan slower,
 * and never wrong.
 */
export interface SortKey<Value extends number | string> {
  valueAt(id: number): Value;
  /** Those of a word's ids whose value is strictly between these. An end that is left out is open. */
  between(word: number, bits: number, above?: Value, below?: Value): number;
}

export class TextSortKey implements SortKey<string> {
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
    if (value < (this.lowest[word] ?? '')) this.lowest[word] = value;
    if (value > (this.highest[word] ?? '')) this.highest[word] = value;
  }

  between(word: number, bits: number, above?: string, below?: string): number {
    if (above !== undefined && (this.highest[word] ?? '') <= above) return 0;
    if (below !== undefined && (this.lowest[word] ?? '') >= below) return 0;
    return bitsWhere(word, bits, (id) => {
      const value = this.valueAt(id);
      return (above === undefined || value > above) && (below === undefined || value < below);
    });
  }
}
