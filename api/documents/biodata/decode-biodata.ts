// What the decoding process does with a biodata.
import type { DecodedBiodata } from '../messages.ts';
import type { Page, Pixels } from '../pixels.ts';
import { UnreadableFile } from '../unreadable-file.ts';

/** What a file holds, once it is opened. */
export interface Contents {
  pages: Page[];
  /** A Word file's own text. */
  typed?: string[];
  /** The pictures that stand in that text. */
  pictures?: Pixels[];
}

export function decodeBiodata(
  { pages, typed = [] }: Contents,
  _masked: boolean,
  _onProgress: (share: number) => void,
): Promise<Omit<DecodedBiodata, 'processorSeconds'>> {
  if (pages.length > 0) throw new UnreadableFile('noPrint');
  return Promise.resolve({ lines: typed.map((text) => ({ text })), pages: [], portrait: null });
}
