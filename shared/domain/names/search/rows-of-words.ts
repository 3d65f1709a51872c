import { IntList } from './int-list.ts';

export type Rows = Int32Array | number[];

/** The rows that have each word, in no order, at four bytes a row. */
export class RowsOfWords {
  readonly #lists: (Int32Array | undefined)[] = [];
  readonly #counts = new IntList();

  count(word: number): number {
    return this.#counts.get(word);
  }

  of(word: number): Rows {
    return this.#lists[word]?.subarray(0, this.count(word)) ?? [];
  }

  add(word: number, row: number): void {
    const count = this.count(word);
    let list = this.#lists[word];
    if (!list || count === list.length) {
      list = new Int32Array(count + (count >> 2) + 4);
      list.set(this.#lists[word] ?? []);
      this.#lists[word] = list;
    }
    list[count] = row;
    this.#counts.set(word, count + 1);
  }

  /** The row must have the word. */
  remove(word: number, row: number): void {
    const rows = this.of(word);
    rows[rows.lastIndexOf(row)] = rows.at(-1) ?? 0;
    this.#counts.set(word, rows.length - 1);
  }
}
