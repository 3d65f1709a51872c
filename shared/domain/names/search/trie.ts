import { IntList } from './int-list.ts';
import { letterSetOf, type LetterSet } from './swaps.ts';

export const ROOT = 0;

/** Word ids by their letters. A node is a number, and no node but the root is 0. */
export class Trie {
  #nodes = 1;
  readonly #letter = new IntList();
  readonly #firstChild = new IntList();
  readonly #nextSibling = new IntList();
  readonly #lettersAfter = new IntList();
  // Several words can end at one node, so each node has a linked list of entries.
  #entries = 1;
  readonly #firstEntry = new IntList();
  readonly #nextEntry = new IntList();
  readonly #word = new IntList();

  add(letters: string, word: number): void {
    let node = ROOT;
    for (let at = 0; at < letters.length; at++) {
      const code = letters.charCodeAt(at);
      node = this.#child(node, code) || this.#addChild(node, code);
    }
    const entry = this.#entries++;
    this.#word.set(entry, word);
    this.#nextEntry.set(entry, this.#firstEntry.get(node));
    this.#firstEntry.set(node, entry);
  }

  nodeOf(letters: string): number | undefined {
    let node = ROOT;
    for (let at = 0; at < letters.length; at++) {
      node = this.#child(node, letters.charCodeAt(at));
      if (!node) return undefined;
    }
    return node;
  }

  /** The letters of a node's children. */
  lettersAfter(node: number): LetterSet {
    return this.#lettersAfter.get(node);
  }

  /** This and `nextSibling` give 0 if there is none. */
  firstChild(node: number): number {
    return this.#firstChild.get(node);
  }

  nextSibling(node: number): number {
    return this.#nextSibling.get(node);
  }

  /** The character code that leads to a node. */
  letterAt(node: number): number {
    return this.#letter.get(node);
  }

  eachWordAt(node: number, visit: (word: number) => void): void {
    for (let entry = this.#firstEntry.get(node); entry; entry = this.#nextEntry.get(entry)) {
      visit(this.#word.get(entry));
    }
  }

  /** The words that end at the node or below it. */
  eachWordFrom(node: number, visit: (word: number) => void): void {
    this.eachWordAt(node, visit);
    for (let child = this.#firstChild.get(node); child; child = this.#nextSibling.get(child)) {
      this.eachWordFrom(child, visit);
    }
  }

  #child(node: number, code: number): number {
    let child = this.#firstChild.get(node);
    while (child && this.#letter.get(child) !== code) child = this.#nextSibling.get(child);
    return child;
  }

  #addChild(node: number, code: number): number {
    const child = this.#nodes++;
    this.#letter.set(child, code);
    this.#nextSibling.set(child, this.#firstChild.get(node));
    this.#firstChild.set(node, child);
    this.#lettersAfter.set(node, this.lettersAfter(node) | letterSetOf(code));
    return child;
  }
}
