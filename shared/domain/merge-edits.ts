type Fields = Record<string, unknown>;
type Tidy = (text: string) => string;

interface Versions<T> {
  /** The record that the edits were made over. Fields that it lacks count as empty. */
  seen: unknown;
  mine: T;
  /** The record as it is saved now. */
  theirs: T;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
const namesIn = (a: unknown, b: unknown) => Object.keys({ ...fieldsOf(a), ...fieldsOf(b) });

/** Missing, `null` and blank are the same. */
function isSame(a: unknown, b: unknown, tidy: Tidy): boolean {
  if ((isFields(a) || isFields(b)) && isFields(a ?? {}) && isFields(b ?? {})) {
    return namesIn(a, b).every((name) => isSame(fieldsOf(a)[name], fieldsOf(b)[name], tidy));
  }
  const plain = (value: unknown) =>
    JSON.stringify(typeof value === 'string' ? tidy(value) : (value ?? ''));
  return plain(a) === plain(b);
}

/** Keeps both sides' additions and removals, in their order unless I rearranged the list. */
export function mergeLists<Item>({ seen, mine, theirs }: Versions<readonly Item[]>): Item[] {
  const before: unknown[] = Array.isArray(seen) ? seen : [];
  const added = mine.filter((item) => !before.includes(item));
  const unmoved = [...before.filter((item) => mine.includes(item as Item)), ...added];
  const rearranged = unmoved.some((item, index) => item !== mine[index]);
  const all = new Set(rearranged ? [...mine, ...theirs] : [...theirs, ...mine]);
  return [...all].filter(
    (item) => !before.includes(item) || (mine.includes(item) && theirs.includes(item)),
  );
}

/**
 * Lays my edits over the saved record, so that a field I left alone keeps its saved value.
 * `collisions` has the paths that both sides changed differently; `merged` holds mine there.
 * Texts that `tidy` makes alike count as the same.
 */
export function mergeEdits<T>(
  versions: Versions<T>,
  tidy: Tidy = (text) => text,
): { merged: T; collisions: string[] } {
  const collisions: string[] = [];

  function merge({ seen, mine, theirs }: Versions<unknown>, path: string[]): unknown {
    if (Array.isArray(mine) && Array.isArray(theirs)) return mergeLists({ seen, mine, theirs });
    if (isFields(mine) && isFields(theirs)) {
      const fields = namesIn(mine, theirs).map((name) => {
        const inner = { seen: fieldsOf(seen)[name], mine: mine[name], theirs: theirs[name] };
        return [name, merge(inner, [...path, name])];
      });
      return Object.fromEntries(fields);
    }
    if (isSame(mine, theirs, tidy)) return mine;
    if (isSame(mine, seen, tidy)) return theirs;
    if (!isSame(theirs, seen, tidy)) collisions.push(path.join('.'));
    return mine;
  }

  return { merged: merge(versions, []) as T, collisions };
}
