// Before Unicode, Devanagari was typed in fonts that draw it in place of Latin letters.

/** Name, birth, father, mother, education, address and so on, as each family of fonts stores them. */
const LABELS = new Set(
  [
    // Kruti Dev and DevLys
    "uke uko ukao tUe frfFk rkjh[k firk ekrk f'k{kk f'k{k.k irk iÙkk tkfr xks= O;olk; HkkbZ",
    // Shivaji
    'naava naaMva tarIK iSaxaNa ]McaI vaDIla p<aa vyavasaaya',
    // Shree-Lipi
    'Zmd Zm§d OÝ_ OÝ‘ {ejU C§Mr',
    // DV-TT
    'xÉÉ´É xÉÉ¨É VÉx¨É Ê¶ÉIÉhÉ',
  ].flatMap((labels) => labels.split(' ')),
);

/** A capital after a small letter, or a sign or an accent inside a word. */
const ODD = /[a-z][A-Z]|[a-zA-Z][;{}[\]<>~^¡-ÿ][a-zA-Z]|[À-ÿ]{2}/;

export function isInOldFont(text: string): boolean {
  const words = text.split(/[\s:%*]+/).filter((word) => /\p{L}/u.test(word));
  if (new Set(words.filter((word) => LABELS.has(word))).size >= 3) return true;
  const odd = new Set(words.filter((word) => ODD.test(word) && !/[@/]/.test(word)));
  return odd.size >= 6 && odd.size > words.length / 4;
}
