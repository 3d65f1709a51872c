import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { asAddress } from '../biodata/read.ts';

/** An empty form, for a clerk who can read the picture though the server could not. */
export const nothingRead = (pages: Buffer[]): BiodataReading => ({
  userDetails: {},
  mobileNumbers: [],
  unsure: [],
  unread: [],
  sources: [],
  original: { text: null, pages: pages.map(asAddress) },
  portrait: null,
});
