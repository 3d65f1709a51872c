import { text } from 'node:stream/consumers';
import { createInterface } from 'node:readline/promises';
import type { Kind } from '#shared/contracts/schema/input.ts';
import { newPassword } from '#shared/contracts/schema/kinds.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { textsIn } from '#api/platform/texts.ts';

export const say = (...lines: string[]) => void process.stdout.write(`${lines.join('\n')}\n`);

export function parseArgument<T>(name: string, kind: Kind<T>, typed: string): T {
  const parsed = kind.parse(typed);
  if (parsed.ok) return parsed.value;
  const choices = kind.choices ? ` (${kind.choices.join(', ')})` : '';
  throw new OperatorError(`${name}: ${textsIn('en')(`validation:${parsed.problem}`)}${choices}`);
}

/** The option's value, or else the answer of the person at the terminal. */
export async function optionOrAsk<T>(
  option: string,
  kind: Kind<T>,
  given: string | undefined,
  question: string,
) {
  if (given !== undefined) return parseArgument(option, kind, given);
  if (!process.stdin.isTTY) throw new OperatorError(`${option} is required.`);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  try {
    return parseArgument(option, kind, await terminal.question(`${question}: `));
  } finally {
    terminal.close();
  }
}

export const PASSWORD_OPTION = [
  '--password-stdin',
  'read the password from standard input instead of making a temporary one',
] as const;

/** Never an argument, which other users of the machine and the shell's history would see. */
export async function chosenPassword(options: { passwordStdin?: boolean }) {
  if (!options.passwordStdin) return undefined;
  const typed = (await text(process.stdin)).replace(/\r?\n$/, '');
  return parseArgument('The password', newPassword, typed);
}

export function sayTemporaryPassword(password: string, chosen: string | undefined): void {
  if (!chosen) say(`Temporary password, to be changed at the first sign-in: ${password}`);
}
