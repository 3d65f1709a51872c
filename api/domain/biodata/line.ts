/** One line of a biodata, in reading order. */
export interface Line {
  /** A tab parts the cells of a table's row, and words with a wide gap between them. */
  text: string;
  /** Set when the line was read from a picture, so that any letter may be wrong. */
  pictured?: {
    /** Words of `text` that were read with little confidence, or differently the second time. */
    doubtful: string[];
  };
}

export const linesOfText = (text: string): Line[] =>
  text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).map((line) => ({ text: line }));
