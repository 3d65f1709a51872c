import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const comparable = (text: string) => plainText(text).replaceAll(' ', '');

/** The listed value that was meant, whatever its case and spacing. */
export function parseChoice<const Choices extends readonly string[]>(
  choices: Choices,
  typed: string,
): Parsed<Choices[number]> {
  const wanted = comparable(typed);
  const choice = choices.find((candidate) => comparable(candidate) === wanted);
  return choice === undefined ? refuse('notAChoice') : accept(choice);
}
