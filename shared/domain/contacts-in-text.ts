import { plainText } from './input/clean.ts';

export const CONTACT_KINDS = ['phone', 'link'] as const;

interface ContactInText {
  kind: (typeof CONTACT_KINDS)[number];
  /** In lower case and Latin digits. */
  text: string;
}

const DIGIT_WORDS = [
  'zero शून्य',
  'one एक',
  'two दो दोन',
  'three तीन',
  'four चार',
  'five पाँच पांच पाच',
  'six छह छः छे सहा',
  'seven सात',
  'eight आठ',
  'nine नौ नऊ',
];
const DIGIT_OF = new Map(
  DIGIT_WORDS.flatMap((words, digit) => words.split(' ').map((word) => [word, String(digit)])),
);

const DIGIT_RUN = /\+?\d(?:[\s.,()/*_-]{0,3}\d)+/g;
const MOBILE = /^(?:0{0,2}91)?0?[6-9]\d{9}$/;
const LANDLINE = /^0[1-9]\d{9}$/;
/** With a country code; then as North America, and as the Gulf and Australia, write their own. */
const FOREIGN = new RegExp(
  [
    String.raw`^(?:\+|00 ?)[1-9](?:[\s.()-]{0,3}\d){7}`,
    String.raw`(?:^|\D)[2-9]\d\d[\s.)-]{1,2}[2-9]\d\d[\s.-]\d{4}(?!\d)`,
    String.raw`^[2-5]\d\d[2-9]\d{6}$|^0[45]\d(?:[ -]?\d){7}$`,
  ].join('|'),
);
/** Ten digits that are something else: a range of amounts, or a date and an hour. */
const NOT_A_NUMBER = /^[\d,]+000 ?[-/] ?[\d,]+000$|\b\d\d?[./-]\d\d?[./-](?:19|20)\d\d\b/;

const LINK = new RegExp(
  [
    String.raw`(?:https?://|www\.)\S+`,
    // An email address, a UPI id or a handle, but not "engineer @Infosys".
    String.raw`[\w.+-]{1,64}@(?:[a-z][\w-]*(?:\.\w+)+|ok[a-z]+|ybl|upi|paytm)`,
    String.raw`@[a-z]+[_.\d][\w.]*\w`,
    // A site's name has three letters at least, which leaves out B.Com/M.Com.
    String.raw`\b(?!asp\.)(?:[a-z\d-]{3,63}|wa|fb|t|x)\.(?:com|in|me|co|ly|be|gl|ee|io|net|org)/\S+`,
    String.raw`\b(?!asp\.)[a-z\d-]{3,63}(?:\.| dot )(?:com|net|org|co\.in|in(?! \w))\b`,
    String.raw`\b(?:insta(?:gram)?|telegram|snapchat|facebook|fb)(?: id)? ?[:-] ?[\w.]{3,}`,
  ].join('|'),
  'g',
);

/** Whether some neighbouring groups of the run make a number, as in "1995, 98220 12345". */
function holdsANumber(run: string): boolean {
  const groups = run.match(/\d+/g) ?? [];
  return groups.some((_, from) => {
    let digits = '';
    return groups.slice(from, from + 14).some((group) => {
      digits += group;
      return MOBILE.test(digits) || LANDLINE.test(digits);
    });
  });
}

/** Ways to reach someone that bypass the site's own limits on contact details. */
export function contactsInText(typed: string): ContactInText[] {
  const text = plainText(typed.normalize('NFKC').replaceAll(/[\ufe0f\u20e3]/g, ''));
  const links = text.match(LINK) ?? [];
  const inDigits = text
    .replaceAll(LINK, '#')
    .replaceAll(/[\p{L}\p{M}]+/gu, (word) => DIGIT_OF.get(word) ?? word)
    .replaceAll(/\do+(?=\d)/g, (run) => run.replaceAll('o', '0'));
  const phones = (inDigits.match(DIGIT_RUN) ?? []).filter(
    (run) => FOREIGN.test(run) || holdsANumber(run.replace(NOT_A_NUMBER, '')),
  );
  return [
    ...phones.map((found) => ({ kind: 'phone' as const, text: found })),
    ...links.map((found) => ({ kind: 'link' as const, text: found })),
  ];
}
