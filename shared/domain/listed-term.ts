// For the server only, like the keys that it compares.
import { CITIES } from './cities.ts';
import { memoize } from './memoize.ts';
import { SUGGESTIONS, type SuggestionKind } from './suggestions.ts';
import { termKey } from './terms.ts';

type TermKind = SuggestionKind | 'city';

function finderFor(kind: TermKind) {
  const values = kind === 'city' ? CITIES : SUGGESTIONS[kind];
  const byKey = new Map(values.map((value) => [termKey(kind, value), value]));
  return memoize((text) => byKey.get(termKey(kind, text)));
}

const finders: Partial<Record<TermKind, ReturnType<typeof finderFor>>> = {};

/** The listed value that a text names in any language: "Maratha" for "मराठा". */
export const listedTerm = (kind: TermKind, text: string) =>
  (finders[kind] ??= finderFor(kind))(text);
