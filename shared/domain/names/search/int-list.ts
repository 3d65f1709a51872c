/** A growing list of 32-bit integers, half the size of an array. Unset places hold 0. */
export class IntList {
  #values = new Int32Array(16);

  get(index: number): number {
    return this.#values[index] ?? 0;
  }

  set(index: number, value: number): void {
    if (index >= this.#values.length) {
      const larger = new Int32Array(Math.ceil(index * 1.5));
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[index] = value;
  }
}
