// For the server only: this loads the labels of all three languages.
import english from '#shared/i18n/en/choices.json' with { type: 'json' };
import hindi from '#shared/i18n/hi/choices.json' with { type: 'json' };
import marathi from '#shared/i18n/mr/choices.json' with { type: 'json' };
import { choiceKey } from './choices.ts';
import { bareLetters, plainText } from './input/clean.ts';
import { SUGGESTIONS, type SuggestionKind } from './suggestions.ts';
import { SYNONYMS } from './synonyms.ts';

type TermKind = SuggestionKind | 'city';

function labelsOf(kind: SuggestionKind, value: string): string[] {
  return [english, hindi, marathi].flatMap((texts) =>
    Object.entries(texts[kind])
      .filter(([name]) => `${kind}.${name}` === choiceKey(kind, value))
      .map(([, label]) => label),
  );
}

/** Maps every known name of a term to the key of its first name. */
function buildIndex(kind: TermKind): Map<string, string> {
  const labelled =
    kind === 'city' ? [] : SUGGESTIONS[kind].map((value) => [value, ...labelsOf(kind, value)]);
  const groups = [...labelled, ...SYNONYMS[kind].map((names) => names.split(', '))];
  return new Map(
    groups.flatMap((names) =>
      names.map((name) => [bareLetters(name), bareLetters(names[0] ?? '')]),
    ),
  );
}

const indexes: Partial<Record<TermKind, Map<string, string>>> = {};

/**
 * The key that filters compare: one for "Maratha" and "मराठा", one for "Bombay" and "मुंबई".
 * Keys are stored, so a new synonym needs a new listing revision, and a migration for `cityKey`.
 */
export function termKey(kind: TermKind, text: string): string {
  const bare = bareLetters(text) || plainText(text);
  return (indexes[kind] ??= buildIndex(kind)).get(bare) ?? bare;
}
