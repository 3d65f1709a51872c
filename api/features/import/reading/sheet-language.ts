import { plainText } from '#shared/domain/input/clean.ts';
import type { Language } from '#shared/domain/languages.ts';
import { cellText } from '../sheets/sheet.ts';
import type { Row, Table } from './tables.ts';

const SAMPLE_ROWS = 30;
const MARATHI =
  /ळ|च[ाीे]$|^(?:नां?व|आडनां?व|उंची|पत्ता|शिक्षण|नोकरी|जात|उत्पन्न|ठिकाण|गाव|वय|शेरा|मोबाईल|आहे|नाही)$/;
const HINDI =
  /^(?:नाम|उपनाम|कद|ऊ[ंँ]चाई|लंबाई|पता|शिक्षा|नौकरी|जाति|आय|आयु|उम्र|तिथि|समय|शहर|पिता|माता|क[ाीे]|है|नहीं)$|\u093c/;

const textsOf = (rows: Row[]) =>
  rows
    .flatMap(({ cells }) => cells.map((cell) => plainText(cellText(cell))))
    .filter((text) => /\p{L}/u.test(text));

const mostlyDevanagari = (texts: string[]) =>
  texts.filter((text) => /\p{Script=Devanagari}/u.test(text)).length > texts.length / 2;

/** English, unless its headings or most of its cells are in Devanagari. */
export function languageOf({ headings, rows }: Table): Language {
  const samples = [textsOf([headings]), textsOf(rows.slice(0, SAMPLE_ROWS))];
  const words = samples.find(mostlyDevanagari)?.flatMap((text) => text.split(/[^\p{L}\p{M}]+/u));
  if (!words) return 'en';
  const count = (sign: RegExp) => words.filter((word) => sign.test(word)).length;
  return count(HINDI) > count(MARATHI) ? 'hi' : 'mr';
}
