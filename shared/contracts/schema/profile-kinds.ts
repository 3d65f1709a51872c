import { parseDate } from '#shared/domain/input/date.ts';
import { parseHeight } from '#shared/domain/input/height.ts';
import type { Income } from '#shared/domain/income.ts';
import { parseCountry } from '#shared/domain/input/country.ts';
import { parseOwnIncome } from '#shared/domain/input/own-income.ts';
import { parseTimeZone } from '#shared/domain/input/time-zone.ts';
import { COUNTRIES } from '#shared/domain/places/countries.ts';
import { parseFullName, parseName } from '#shared/domain/input/name.ts';
import { accept } from '#shared/domain/input/parsed.ts';
import { parsePinCode } from '#shared/domain/input/pin-code.ts';
import { parseRange } from '#shared/domain/input/range.ts';
import { parseTime } from '#shared/domain/input/time.ts';
import { parseWeight } from '#shared/domain/input/weight.ts';
import { parseState, STATES, type State } from '#shared/domain/states.ts';
import type { Kind } from './input.ts';
import { masked } from './kinds.ts';

export const namePart = masked({ type: 'string', parse: parseName });
export const wholeName = masked({ type: 'string', parse: parseFullName });
export const date: Kind<string> = { type: 'string', parse: parseDate };
export const time: Kind<string> = { type: 'string', parse: parseTime };
export const height: Kind<number> = { type: 'integer', takesNumbers: true, parse: parseHeight };
export const weight: Kind<number> = { type: 'number', takesNumbers: true, parse: parseWeight };
export const income: Kind<Income> = { type: 'integer', takesNumbers: true, parse: parseOwnIncome };
export const country: Kind<string> = { type: 'string', choices: COUNTRIES, parse: parseCountry };
export const timeZone: Kind<string> = { type: 'string', parse: parseTimeZone };
export const pinCode: Kind<string> = { type: 'string', takesNumbers: true, parse: parsePinCode };
export const state: Kind<State> = { type: 'string', choices: STATES, parse: parseState };

/** "23-27", both ends included; either end may be left off. */
export const range: Kind<string> = {
  type: 'string',
  parse(typed) {
    const parsed = parseRange(typed);
    return parsed.ok ? accept(`${parsed.value.min ?? ''}-${parsed.value.max ?? ''}`) : parsed;
  },
};
