import { accept } from '#shared/domain/input/parsed.ts';
import {
  parseProfileNumber,
  profileNumber as numberOf,
} from '#shared/domain/input/profile-number.ts';
import type { Kind } from './input.ts';

/** "sb 100 012" reads as SB100012. */
export const profileNumber: Kind<string> = {
  type: 'string',
  takesNumbers: true,
  parse(typed) {
    const parsed = parseProfileNumber(typed);
    return parsed.ok ? accept(numberOf(parsed.value)) : parsed;
  },
};
