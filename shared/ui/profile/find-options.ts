import { bareLetters } from '#shared/domain/input/clean.ts';
import type { Choice } from './use-choices.ts';

/** Both names count, so that "mara" finds मराठा on a phone with an English keyboard. */
const namesOf = ({ label, value }: Choice) => [bareLetters(label), bareLetters(value)];

export function optionNamed(options: readonly Choice[], typed: string): Choice | undefined {
  const sought = bareLetters(typed);
  return options.find((option) => namesOf(option).includes(sought));
}

/** Those that start so come first: in a long list, "ma" is in many more names than it begins. */
export function optionsLike<Option extends Choice>(options: readonly Option[], typed: string) {
  const sought = bareLetters(typed);
  if (!sought) return [...options];
  const found = options.filter((option) => namesOf(option).some((name) => name.includes(sought)));
  const starting = found.filter((option) =>
    namesOf(option).some((name) => name.startsWith(sought)),
  );
  return [...new Set([...starting, ...found])];
}
