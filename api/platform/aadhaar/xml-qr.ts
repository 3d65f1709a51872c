import { readHolder, type Holder } from './holder.ts';

const ENTITIES: Record<string, string> = { amp: '&', apos: "'", quot: '"', lt: '<', gt: '>' };
const MOST_CHARACTERS = 4296;

/** The unsigned code on older cards. No XML parser sees it, and its number is never read. */
export function readXmlQr(text: string): Holder | null {
  if (text.length > MOST_CHARACTERS || text.includes('<!')) return null;
  const element = /<(?:PrintLetterBarcodeData|QPDB|QDA)(\s[^>]*)/.exec(text)?.[1];
  if (!element) return null;

  const attribute = (name: string) =>
    new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`)
      .exec(element)?.[2]
      ?.replaceAll(/&(amp|apos|quot|lt|gt);/g, (_, entity: string) => ENTITIES[entity] ?? '');
  const firstOf = (...names: string[]) => names.map(attribute).find(Boolean);
  return readHolder(firstOf('name', 'n'), firstOf('dob', 'd', 'yob'), firstOf('gender', 'g'));
}
