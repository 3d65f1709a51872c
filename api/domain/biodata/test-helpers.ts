import { linesOfText, type Line } from './line.ts';
import { readBiodata } from './read-biodata.ts';

export const TODAY = '2027-01-01';

/** A reading by the bare names of its fields. With `pictured`, every line is from a picture. */
export function read(text: string, pictured?: Line['pictured']) {
  const lines = linesOfText(text).map((line) => ({ ...line, pictured }));
  const { details, unsure, ...rest } = readBiodata(lines, { today: TODAY });
  const groups = Object.values<object>(details);
  return {
    ...rest,
    values: Object.assign({}, ...groups) as Record<string, string | number>,
    unsure: unsure.map((path) => path.replace(/^\w+\./, '')),
  };
}
