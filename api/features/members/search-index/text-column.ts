import type { Ids } from '#shared/domain/ids/slices.ts';
import { Holders } from './holders.ts';
import { withInteger, type Integers } from './integers.ts';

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

  set(id: number, text: string): void {
    const code = text === '' ? 0 : (this.codeOfText.get(text) ?? this.learn(text));
    const before = this.codes[id] ?? 0;
    if (code !== before) this.holders?.move(id, before, code);
    if (this.holders?.isWornOut) this.holders = undefined;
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

  /** The members who hold any of these keys. */
  holding(keys: readonly string[]): Ids {
    this.holders ??= new Holders(this.codes, this.texts.length);
    return this.holders.of(new Set(this.codesWith([...new Set(keys)])));
  }

  private learn(text: string): number {
    this.codeOfText.set(text, this.texts.length);
    return this.texts.push(text) - 1;
  }
}
