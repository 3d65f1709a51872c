import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Both ends are included; a missing end is open. */
export interface Range {
  min?: number;
  max?: number;
}

/** "23-27", "500000-", "30+", "-30", or one figure for both ends. */
export function parseRange(typed: string): Parsed<Range> {
  const text = plainText(typed)
    .replace(/(\d),(?=(?:\d\d,){0,4}\d{3}\b)/g, '$1')
    .replace(/ ?(?:-|to|ते|से|\+$) ?/, '-')
    .replace(/^\d+$/, '$&-$&');
  const [, min, max] = /^(\d{1,12})?-(\d{1,12})?$/.exec(text) ?? [];
  if (!min && !max) return refuse('rangeInvalid');
  if (Number(min) > Number(max)) return refuse('rangeReversed');
  return accept({ ...(min && { min: Number(min) }), ...(max && { max: Number(max) }) });
}
