import { IdSet } from '../ids/id-set.ts';
import { NameIndex } from './name-index.ts';
import { NAME_BANDS } from './search/bands.ts';

export function rowsByBand(names: NameIndex, typed: string): number[][] {
  const found = names.find(typed);
  return NAME_BANDS.map((_, band) => {
    const { among, has } = found.inBand(band);
    return new IdSet().addAll(among).idsBetween().filter(has);
  });
}

/** The place in `NAME_BANDS` at which a search finds one name, or -1. */
export function bandOfName(typed: string, fullName: string): number {
  const names = new NameIndex();
  names.set(0, fullName, '');
  return rowsByBand(names, typed).findIndex((rows) => rows.length > 0);
}
