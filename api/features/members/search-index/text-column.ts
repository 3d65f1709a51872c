import { Holders } from './holders.ts';
import type { IdSet } from '#shared/domain/id-set.ts';
import { withInteger, type Integers } from './integers.ts';

/** After this many changes it is quicker to list the holders again than to check each change. */
const MOST_CHANGED = 1000;

/** A member may hold several keys in one column: Kothrud is in Pune. No key has a line break. */
export const joinKeys = (keys: readonly string[]) => keys.join('\n');
export const keysOf = (text: string) => (text === '' ? [] : text.split('\n'));

/** A text for each member. Each distinct text is kept once, and members hold its code. */
export class TextColumn {
  codes: Integers = new Int8Array();
  /** By code. Code 0 is for members who have none. */
  readonly texts = [''];
  private readonly codeOfText = new Map<string, number>();

  // These are made when a filter first needs them, so a column that none reads costs less.
  private readonly codesOfKey = new Map<string, number[]>();
  private textsSplit = 0;
  private holders: Holders | undefined;
  /** Members whose code has changed since `holders` was made. */
  private readonly changed = new Set<number>();

  set(id: number, text: string): void {
    const code = text === '' ? 0 : (this.codeOfText.get(text) ?? this.learn(text));
    if (this.holders && code !== (this.codes[id] ?? 0)) {
      if (this.changed.add(id).size > MOST_CHANGED) this.holders = undefined;
    }
    this.codes = withInteger(this.codes, id, code);
  }

  textAt(id: number): string {
    return this.texts[this.codes[id] ?? 0] ?? '';
  }

  /** The codes of the texts that have any of these keys. */
  codesWith(keys: readonly string[]): number[] {
    for (; this.textsSplit < this.texts.length; this.textsSplit++) {
      for (const key of keysOf(this.texts[this.textsSplit] ?? '')) {
        const codes = this.codesOfKey.get(key);
        if (codes) codes.push(this.textsSplit);
        else this.codesOfKey.set(key, [this.textsSplit]);
      }
    }
    return keys.flatMap((key) => this.codesOfKey.get(key) ?? []);
  }

  /** A new set, of the members who hold any of these keys. */
  holding(keys: readonly string[]): IdSet {
    if (!this.holders) {
      this.holders = new Holders(this.codes, this.texts.length);
      this.changed.clear();
    }
    const wanted = new Set(this.codesWith([...new Set(keys)]));
    const found = this.holders.of([...wanted]);
    for (const id of this.changed) {
      if (wanted.has(this.codes[id] ?? 0)) found.add(id);
      else found.delete(id);
    }
    return found;
  }

  private learn(text: string): number {
    this.codeOfText.set(text, this.texts.length);
    return this.texts.push(text) - 1;
  }
}
