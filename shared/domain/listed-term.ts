// For the server only, like the keys that it compares.
import { SUGGESTIONS, type SuggestionKind } from './suggestions.ts';
import { CITIES } from './cities.ts';
import { termKey } from './terms.ts';

type TermKind = SuggestionKind | 'city';

const byKey: Partial<Record<TermKind, Map<string, string>>> = {};

/** The listed value that a text names in any language: "Maratha" for "मराठा". */
export function listedTerm(kind: TermKind, text: string): string | undefined {
  byKey[kind] ??= new Map(
    (kind === 'city' ? CITIES : SUGGESTIONS[kind]).map((value) => [termKey(kind, value), value]),
  );
  return byKey[kind].get(termKey(kind, text));
}
