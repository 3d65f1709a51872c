import type { InferType } from 'yup';
import { list, record, text } from '../schema/output.ts';
import { everyAnswer } from './details-view.ts';

/** What a biodata says. A path is such as `basicDetails.income`, or `mobileNumbers`. */
export const biodataReading = record({
  /** Only what was found, as /user/info would give it. */
  userDetails: everyAnswer,
  /** The family's numbers, with the first mobile leading. */
  mobileNumbers: list(text),
  /** The paths of values that may be wrong. */
  unsure: list(text),
  /** Lines that gave no value. */
  unread: list(text),
  /** The line that each value came from. */
  sources: list(record({ path: text, line: text })),
  /** To show beside the values: the text of a message or a Word file, or else the pages. */
  original: record({
    text: text.nullable(),
    /** `data:` addresses of WebP pictures. */
    pages: list(text),
  }),
  /** A `data:` address of the photo found on the page. */
  portrait: text.nullable(),
});
export type BiodataReading = InferType<typeof biodataReading>;
