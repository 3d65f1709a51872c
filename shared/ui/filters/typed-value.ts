import { cleanText } from '#shared/domain/input/clean.ts';
import { parseCountry } from '#shared/domain/input/country.ts';
import { accept, refuse, type Parsed } from '#shared/domain/input/parsed.ts';
import { parseState } from '#shared/domain/states.ts';
import type { FieldKind } from '#shared/profile/entry.ts';
import { MOST_FILTER_VALUES } from '#shared/profile/search.ts';
import { optionNamed, optionsLike } from '../profile/find-options.ts';
import type { Choice } from '../profile/use-choices.ts';

interface List {
  options: readonly Choice[];
  closed: boolean;
  kind?: FieldKind;
}

/** These know other names of an option, such as USA. */
const PARSERS: Partial<Record<FieldKind, (typed: string) => Parsed<string>>> = {
  state: parseState,
  country: parseCountry,
};

function valueOf(typed: string, { options, closed, kind }: List): string | undefined {
  const named = optionNamed(options, typed);
  if (named || !closed) return named?.value ?? typed;
  const parsed = kind && PARSERS[kind]?.(typed);
  if (parsed?.ok) return parsed.value;
  const alike = optionsLike(options, typed);
  return alike.length === 1 ? alike[0]?.value : undefined;
}

/** A list filter's values, with the one that the text in its box stands for. */
export function withTyped(values: string[], text: string, list: List): Parsed<string[]> {
  const typed = cleanText(text);
  if (!typed) return accept(values);
  const value = valueOf(typed, list);
  if (value === undefined) return refuse('notAChoice');
  const all = [...new Set([...values, value])];
  return all.length > MOST_FILTER_VALUES ? refuse('tooMany') : accept(all);
}
