import type { InferType } from 'yup';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { list, oneOf, record, text } from '../schema/output.ts';

/** An owner's text, and the language that it is in, which may not be the reader's. */
export const ownText = record({ text, language: oneOf(LANGUAGES) });
export type OwnText = InferType<typeof ownText>;

/** The long texts. `null` means that the built-in one applies. */
export const longWords = record({
  about: ownText.nullable(),
  refund: ownText.nullable(),
  /** The published ones, newest first. */
  stories: list(record({ id: text, couple: ownText, story: ownText })),
});
export type LongWords = InferType<typeof longWords>;
