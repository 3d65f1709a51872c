import type { ErrorCode } from '#shared/contracts/errors.ts';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import {
  BIODATA_LIMITS,
  MAX_BIODATA_BYTES,
  MAX_BIODATA_CHARACTERS,
} from '#shared/domain/biodata-files.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { isInOldFont } from '#api/documents/biodata/old-font.ts';
import { fileTypeOf, isZip } from '#api/documents/file-type.ts';
import type { DecodedBiodata } from '#api/documents/messages.ts';
import { UnreadableFile, type UnreadableReason } from '#api/documents/unreadable-file.ts';
import { linesOfText, type Line } from '#api/domain/biodata/line.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Services } from '#api/platform/services.ts';
import { REFUSALS } from '../media/refusals.ts';
import { presentEveryAnswer } from '../members/present-details.ts';
import { textOfFile } from './text-file.ts';

const BIODATA_REFUSALS: Record<UnreadableReason, ErrorCode> = {
  ...REFUSALS,
  unsupportedType: 'BIODATA_TYPE_UNSUPPORTED',
  passwordNeeded: 'BIODATA_LOCKED',
};

const refusal = (code: ErrorCode) => new ApiError(code, { values: BIODATA_LIMITS });
function asRefusal(error: unknown): never {
  throw error instanceof UnreadableFile ? refusal(BIODATA_REFUSALS[error.reason]) : error;
}
const textOf = (lines: Line[]) => lines.map(({ text }) => text).join('\n');
export const asAddress = (webp: Buffer) => `data:image/webp;base64,${webp.toString('base64')}`;

async function decode(
  app: Services,
  sent: Buffer | string,
  masked: boolean,
): Promise<DecodedBiodata> {
  if (typeof sent !== 'string') {
    if (sent.length > MAX_BIODATA_BYTES) throw refusal('BIODATA_TOO_LARGE');
    if (isZip(sent) || (await fileTypeOf(sent))) return app.decoder.biodata(sent, { masked });
  }
  const text = typeof sent === 'string' ? sent : textOfFile(sent);
  if (text.length > MAX_BIODATA_CHARACTERS) throw new UnreadableFile('tooLong');
  return { lines: linesOfText(text), pages: [], portrait: null, processorSeconds: 0 };
}

/** With one digit misread, a number fails its check and still gives most of itself away. */
const THREE_FOURS = /(?<!\p{N})(?:\p{N}{4}\s){2}(?=\p{N}{4}(?!\p{N}))/gu;

/** Masked as one text, because a number's label may be on the line above it. */
function maskedLines(lines: Line[]): Line[] {
  const texts = maskAadhaarNumbers(textOf(lines)).split('\n');
  return lines.map(({ pictured }, at) => {
    if (!pictured) return { text: texts[at] ?? '' };
    const text = (texts[at] ?? '').replace(THREE_FOURS, 'XXXX XXXX ');
    return {
      text,
      pictured: { doubtful: pictured.doubtful.filter((word) => text.includes(word)) },
    };
  });
}

/**
 * Reads a biodata's file or its pasted text, and saves nothing. Its text is always masked, and its
 * pictures are when `masked` is set. A refusal throws an `ApiError` that names the cause.
 */
export async function readSentBiodata(
  app: Services,
  sent: Buffer | string,
  { masked = false } = {},
) {
  const decoded = await decode(app, sent, masked).catch(asRefusal);
  const { pages, portrait } = decoded;
  const text = textOf(decoded.lines);
  if (text.trim() === '') throw refusal('FILE_EMPTY');
  if (text.length > MAX_BIODATA_CHARACTERS) throw refusal('BIODATA_TOO_LONG');
  if (isInOldFont(text)) throw refusal('BIODATA_OLD_FONT');

  const lines = maskedLines(decoded.lines);
  const { details, processorSeconds, ...found } = await app.decoder
    .biodataFields(lines, dayInIndia(app.now()))
    .catch(asRefusal);
  const reading: BiodataReading = {
    userDetails: presentEveryAnswer(details) ?? {},
    ...found,
    original: { text: pages.length > 0 ? null : textOf(lines), pages: pages.map(asAddress) },
    portrait: portrait && asAddress(portrait),
  };
  return {
    pages,
    portrait,
    lines,
    reading,
    processorSeconds: decoded.processorSeconds + processorSeconds,
  };
}
