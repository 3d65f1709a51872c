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
  private readonly numberOfKey = new Map<string, number>();
  private readonly keysOfCode: number[][] = [];
  private holders: Holders | undefined;

  set(id: number, text: string): void {
    const code = text === '' ? 0 : (this.codeOfText.get(text) ?? this.learn(text));
    const before = this.codes[id] ?? 0;
    if (this.holders && code !== before) {
      const keys = this.keysByCode();
      this.holders.move(id, keys[before] ?? [], keys[code] ?? []);
      if (this.holders.isWornOut) this.holders = undefined;
    }
    this.codes = withInteger(this.codes, id, code);
  }

  textAt(id: number): string {
    return this.texts[this.codes[id] ?? 0] ?? '';
  }

  /** The members who hold any of these keys. */
  holding(keys: readonly string[]): Ids {
    const keysOfCode = this.keysByCode();
    this.holders ??= new Holders(this.codes, keysOfCode, this.numberOfKey.size);
    return this.holders.of(new Set(keys.flatMap((key) => this.numberOfKey.get(key) ?? [])));
  }

  private keysByCode(): number[][] {
    const { texts, keysOfCode, numberOfKey } = this;
    const numberOf = (key: string) => {
      if (!numberOfKey.has(key)) numberOfKey.set(key, numberOfKey.size);
      return numberOfKey.get(key) ?? 0;
    };
    while (keysOfCode.length < texts.length) {
      keysOfCode.push(keysOf(texts[keysOfCode.length] ?? '').map(numberOf));
    }
    return keysOfCode;
  }

  private learn(text: string): number {
    this.codeOfText.set(text, this.texts.length);
    return this.texts.push(text) - 1;
  }
}
