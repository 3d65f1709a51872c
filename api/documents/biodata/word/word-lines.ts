/** A node of mammoth's tree, for which it publishes no types. */
export interface WordElement {
  type: string;
  children?: WordElement[];
  value?: string;
  isStrikethrough?: boolean;
  readAsBuffer?: () => Promise<Buffer>;
}

function textOf({ type, value = '', children = [], isStrikethrough }: WordElement): string {
  if (type === 'tab') return '\t';
  if (type === 'break') return '\n';
  return isStrikethrough ? '' : value + children.map(textOf).join('');
}

const isFilled = (line: string) => line.trim() !== '';
const holdsPair = (line: string) => /[\p{L}\p{M}.)] *[:\t][-:\s]*[\p{L}\p{N}]/u.test(line);

/** A table that only lays out the page has whole sections in its cells. */
const isSection = (cell: string[]) => cell.filter(holdsPair).length >= 2;

function linesOfRow({ children = [] }: WordElement): string[] {
  const cells = children.map((cell) => linesIn(cell.children ?? []));
  const filled = cells.map((cell) => cell.filter(isFilled));
  const [first, ...others] = filled.filter((cell) => cell.length > 0);
  if (first && others.length > 0 && first.length > 1 && cells.some(isSection)) {
    return cells.flatMap((cell) => [...cell, '']);
  }
  // Labels in one cell and values in the next are kept level by empty paragraphs, or by nothing.
  const isLevel = others.every((cell) => cell.length === first?.length) || first?.length === 1;
  const columns = isLevel ? filled : cells;
  const length = Math.max(0, ...columns.map((column) => column.length));
  return Array.from({ length }, (_, at) => columns.map((column) => column[at] ?? '').join('\t'));
}

/** A row of a table becomes one line, with tabs between its cells. */
export function linesIn(elements: WordElement[]): string[] {
  return elements.flatMap((element) =>
    element.type === 'table'
      ? (element.children ?? []).flatMap(linesOfRow)
      : textOf(element).split('\n'),
  );
}
