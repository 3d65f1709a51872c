import { NameIndex } from './name-index.ts';

/** The place in `NAME_BANDS` at which a search finds one name, or -1. */
export function bandOfName(typed: string, fullName: string): number {
  const names = new NameIndex();
  names.set(0, fullName, '');
  return names.find(typed).findIndex((rows) => rows.length > 0);
}
