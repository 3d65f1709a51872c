import { maskAadhaarNumbers, type Unlabelled } from '#shared/domain/aadhaar-in-text.ts';
import { parseChoice } from '#shared/domain/input/choice.ts';
import { cleanParagraphs, cleanText, latinDigits } from '#shared/domain/input/clean.ts';
import { parseCode } from '#shared/domain/input/code.ts';
import { parseEmail } from '#shared/domain/input/email.ts';
import { parseFee } from '#shared/domain/input/fee.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { parseOfficePhone } from '#shared/domain/input/office-phone.ts';
import { accept, refuse } from '#shared/domain/input/parsed.ts';
import { normalisePassword, parseNewPassword } from '#shared/domain/input/password.ts';
import { parsePhone } from '#shared/domain/input/phone.ts';
import type { Kind } from './input.ts';

const upTo = (most: number, value: string) =>
  value.length > most ? refuse('tooLong') : accept(value);

/** All free text passes through this, so no Aadhaar number is ever stored. */
export const masked = (kind: Kind<string>, unlabelled?: Unlabelled): Kind<string> => ({
  ...kind,
  parse(typed) {
    const parsed = kind.parse(typed);
    return parsed.ok ? accept(maskAadhaarNumbers(parsed.value, unlabelled)) : parsed;
  },
});

const cleaned = (most: number, clean: (typed: string) => string): Kind<string> => ({
  type: 'string',
  parse: (typed) => upTo(most, clean(typed)),
});

/** An id, an address or something to look up, in which every digit counts. */
export const exactText = (most: number) => cleaned(most, cleanText);

export const text = (most: number) => masked(exactText(most));

/** Free text where a bare number is a fair answer: "2" brothers, a weight of "60". */
export const textOrNumber = (most: number): Kind<string> => ({ ...text(most), takesNumbers: true });

export const paragraphs = (most: number) => masked(cleaned(most, cleanParagraphs));

/** In these two, twelve digits alone are a UPI reference. */
export const paymentReference: Kind<string> = {
  ...masked(exactText(100), 'reference'),
  takesNumbers: true,
};
export const paymentNote = masked(cleaned(500, cleanParagraphs), 'reference');

/** Typed on several lines, kept on one. */
export const postalAddress = (most: number) =>
  masked(cleaned(most, (typed) => cleanParagraphs(typed).replace(/,?\n+/g, ', ')));

export const choice = <T extends string>(choices: readonly T[]): Kind<T> => ({
  type: 'string',
  choices,
  parse: (typed) => parseChoice(choices, typed),
});

export const wholeNumber = (least: number, most: number): Kind<number> => ({
  type: 'integer',
  takesNumbers: true,
  parse(typed) {
    const digits = latinDigits(cleanText(typed));
    if (!/^-?\d+$/.test(digits)) return refuse('notANumber');
    const value = Number(digits);
    return value < least || value > most ? refuse('outOfRange') : accept(value);
  },
});

/** An id, token or cursor that the server handed out. */
export const opaque = exactText(200);

export const version = wholeNumber(0, 2 ** 31 - 1);
export const messageSeq = wholeNumber(0, 2 ** 31 - 1);
export const pageNumber = wholeNumber(0, 100_000);
export const pageSize = wholeNumber(1, 200);

export const mobile: Kind<string> = { type: 'string', takesNumbers: true, parse: parseMobile };
export const phone: Kind<string> = { ...mobile, parse: parsePhone };
export const officePhone: Kind<string> = {
  type: 'string',
  takesNumbers: true,
  parse: parseOfficePhone,
};
export const fee: Kind<number> = { type: 'integer', takesNumbers: true, parse: parseFee };
/** A fee, or 0 for free. */
export const price: Kind<number> = { ...fee, parse: (typed) => parseFee(typed, 0) };
export const email: Kind<string> = { type: 'string', parse: parseEmail };
export const code: Kind<string> = { type: 'string', takesNumbers: true, parse: parseCode };

export const newPassword: Kind<string> = {
  type: 'string',
  verbatim: true,
  parse: parseNewPassword,
};

/** A password being checked, which today's rules for new ones must not refuse. */
export const password: Kind<string> = {
  type: 'string',
  verbatim: true,
  parse: (typed) => upTo(1024, normalisePassword(typed)),
};
