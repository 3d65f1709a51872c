import { elementsIn } from '../xml.ts';
import { readHolder, type Holder } from './holder.ts';

const MOST_CHARACTERS = 4296;
/** What comes before it is dropped, since a broken XML declaration would swallow it. */
const ELEMENT = /<(?:PrintLetterBarcodeData|QPDB|QDA)\s[^>]*/;

/** The unsigned code on older cards. Its number is never used. */
export function readXmlQr(text: string): Holder | null {
  if (text.length > MOST_CHARACTERS || text.includes('<!')) return null;
  const tag = ELEMENT.exec(text)?.[0];
  const [element] = tag ? elementsIn(`${tag}>`) : [];
  if (!element) return null;
  const firstOf = (...names: string[]) =>
    names.map((name) => element.attributes[name]).find(Boolean);
  return readHolder(firstOf('name', 'n'), firstOf('dob', 'd', 'yob'), firstOf('gender', 'g'));
}
