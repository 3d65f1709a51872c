import { LEVEL_NAMES } from '#shared/domain/education-levels.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { levelOf } from '#shared/domain/reading/degrees.ts';
import { soleTermIn, termsIn } from '#shared/domain/reading/reader.ts';
import { readList, words } from './names.ts';

const OR_ABOVE = words('above|higher|more|at ?least|min(?:imum)?|किमान|कम से कम|अधिक|जास्त|ऊपर|पुढे');
/** "Up to graduate" and "12th to graduate" would be read as one of their ends. */
const UPPER_LIMIT = words('(?:up)?to(?! be\\b)|max(?:imum)?|below|under|lower|less|ते|तक|\\S*पर्यंत');

/** A degree's level stands for its equals and everything higher. */
function andAbove(degree: string): string {
  const level = levelOf(degree);
  return level ? LEVEL_NAMES[level] : degree;
}

/** The degrees, levels and fields in a preference such as "Any graduate" or "12th or above". */
export function readEducation(text: string): string[] | undefined {
  const plain = plainText(text);
  if (plain.search(UPPER_LIMIT) >= 0) return undefined;
  const named = readList(
    text,
    (item) => soleTermIn('education', item),
    (phrase) => termsIn('education', phrase),
  );
  return named && plain.search(OR_ABOVE) >= 0 ? [...new Set(named.map(andAbove))] : named;
}
