// What a sheet's name, a title row or a heading says of all the people under it.
import type { Gender } from '#shared/domain/choices.ts';
import { plainText } from '#shared/domain/input/clean.ts';

const anyOf = (words: string) =>
  new RegExp(`(?<![\\p{L}\\p{M}])(?:${words})(?![\\p{L}\\p{M}])`, 'u');

const OF = '(?:च[ाीे]|च्या)';
const MEN = anyOf(
  `^m$|(?:bride)?grooms?|boys?|males?|men|gents|var|mul[ae]|mulg[ae]|ladk[ae]|(?:उप)?वर(?:ां?${OF}|ों)?|वरयादी|मुलग[ाे]|मुल[ें]|मुलां?${OF}|लड़?क(?:ा|े|ों)|पुर[ुू]ष|युवक`,
);
const WOMEN = anyOf(
  `^f$|brides?|girls?|females?|women|ladies|vadhu|muli|mulgi|ladki(?:yan)?|(?:उप)?वध[ुू](?:ं?${OF}|एं|एँ|ओं|यादी)?|मुलगी|मुलीं?${OF}?|लड़?क(?:ी|िया[ंँ]|ियों)|स्त्री|स्त्रिया|महिला|युवती|कन्या`,
);
/** "Brides wanted" lists men, and a bureau's name says nothing of one list. */
const MISLEADING = anyOf(
  'wanted|seeking|looking|for|bureau|matrimony|matrimonial|पाहिजे(?:त)?|हव[ाीे]|चाहिए|साठी|लिए|सूचक|केंद्र|केन्द्र|मंडळ|संस्था',
);
/** उपवर alone is "of an age to marry", and is said of daughters too. */
const OF_AGE = /उपवर(?= (?:मुल|कन्या))/;

/** The gender that a caption names, if it names only one. */
export function genderInCaption(caption: string): Gender | undefined {
  const parts = plainText(caption)
    .replace(OF_AGE, '')
    .split(/[,:|()]| - /)
    .filter((part) => !MISLEADING.test(part));
  const [men, women] = [MEN, WOMEN].map((words) => parts.some((part) => words.test(part)));
  if (men === women) return undefined;
  return men ? 'Male' : 'Female';
}
