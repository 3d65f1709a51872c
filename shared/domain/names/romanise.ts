/** Reads "क:k ख:kh" as a table. */
function table(pairs: string): Map<string, string> {
  return new Map(pairs.split(/\s+/).map((pair) => [pair.slice(0, 1), pair.slice(2)]));
}

const CONSONANTS = table(`क:k ख:kh ग:g घ:gh ङ:n च:ch छ:ch ज:j झ:jh ञ:n ट:t ठ:th ड:d ढ:dh ण:n
  त:t थ:th द:d ध:dh न:n ऩ:n प:p फ:f ब:b भ:bh म:m य:y र:r ऱ:r ल:l ळ:l ऴ:l व:v श:sh ष:sh स:s ह:h`);
const VOWEL_SIGNS = table('ा:a ि:i ी:i ु:u ू:u ृ:ri े:e ै:ai ो:o ौ:au ॅ:a ॉ:o ॆ:e ॊ:o ्:');
const OTHER_LETTERS = table(`अ:a आ:a इ:i ई:i उ:u ऊ:u ऋ:ri ए:e ऐ:ai ओ:o औ:au ऍ:a ॲ:a ऑ:o ॐ:om
  ं:n ँ:n ः:h ॅ:`);

/** Stands for the vowel that a consonant carries when no sign follows it. */
const INHERENT = 'ə';
const NUKTA = '\u093c';
// The inherent vowel is silent between two sounded syllables, reading from the end of the word.
const SILENT = /^(.*[aeiouə]n?[^aeiouə]h?)ə(?=[^aeiouə]h?[aeiouə])/;

function dropSilentVowels(word: string): string {
  let spoken = word.replace(/^([^aeiouə]*[aeiouə].*)ə$/, '$1');
  while (SILENT.test(spoken)) spoken = spoken.replace(SILENT, '$1');
  return spoken.replaceAll(INHERENT, 'a');
}

/**
 * A Devanagari word in Latin letters, as it is spoken: देशपांडे gives "deshpande". D stands for
 * ड़, which is spelt with d or r. Other scripts pass through.
 */
export function romanise(word: string): string {
  let roman = '';
  for (const letter of word.replaceAll('ज्ञ', 'ग्य').replace(/ंह$/, 'ंग')) {
    const consonant = CONSONANTS.get(letter);
    const vowel = roman.endsWith(INHERENT) ? VOWEL_SIGNS.get(letter) : undefined;
    if (consonant) roman += consonant + INHERENT;
    else if (vowel !== undefined) roman = roman.slice(0, -1) + vowel;
    else if (letter === NUKTA) roman = roman.replace(/dh?ə$/, 'Də');
    else roman += OTHER_LETTERS.get(letter) ?? letter;
  }
  return dropSilentVowels(roman);
}
