// Search compares words of both scripts in one alphabet: a to z and four more letters.
//   ə  the vowel that a consonant carries when no sign follows it
//   ṅ  the dot of a nasal (ं)
//   ṛ  ऋ
//   ṙ  the dot under ड़ and ढ़

export type Script = 'latin' | 'devanagari';

/** Reads "क:k ख:kh" as a table. */
function table(pairs: string): Map<string, string> {
  return new Map(pairs.split(/\s+/).map((pair) => [pair.slice(0, 1), pair.slice(2)]));
}

const DEVANAGARI = table(`क:k ख:kh ग:g घ:gh ङ:n च:ch छ:ch ज:j झ:jh ञ:n ट:t ठ:th ड:d ढ:dh ण:n
  त:t थ:th द:d ध:dh न:n प:p फ:f ब:b भ:bh म:m य:y र:r ल:l ळ:l व:v श:sh ष:sh स:s ह:h
  ा:a ि:i ी:i ु:u ू:u ृ:ṛ े:e ै:əi ो:o ौ:əu ॅ:a ॉ:o ॆ:e ॊ:o ्: ़:ṙ ं:ṅ ँ:ṅ ः:h
  अ:ə आ:a इ:i ई:i उ:u ऊ:u ऋ:ṛ ए:e ऐ:əi ओ:o औ:əu ऍ:a ॲ:a ऑ:o ॐ:om`);

const ACCENTS_AND_OTHER_DOTS = /[\u0300-\u036f]|(?<![डढ])\u093c/g;
// The last consonant gets no ə: it is silent, and the next keystroke may be a sign.
const CARRIES_A_VOWEL = /[क-ह]\u093c?(?=[\u0901-\u0939\u0972])/g;
// अ with a sign is how some keyboards make आ, ओ and ॲ.
const BUILT_VOWEL = /अ(?=[\u093e-\u094c])/g;

export const scriptOf = (word: string): Script =>
  /\p{Script=Devanagari}/u.test(word) ? 'devanagari' : 'latin';

/** A word from `nameWords` in that alphabet. Letters of other scripts and symbols pass through. */
export function lettersOf(word: string): string {
  return word
    .normalize('NFD')
    .replace(ACCENTS_AND_OTHER_DOTS, '')
    .replace(CARRIES_A_VOWEL, '$&ə')
    .replace(BUILT_VOWEL, '')
    .replace(/[\u0900-\u097f]/g, (letter) => DEVANAGARI.get(letter) ?? letter);
}

/** Doubled letters are written once (tt, chch, ठ्ठ), but ee and oo are sounds of their own. */
export const undoubled = (letters: string) =>
  letters.replace(/([^eo])\1/g, '$1').replace(/([^aeiouə])h\1h?/g, '$1h');
