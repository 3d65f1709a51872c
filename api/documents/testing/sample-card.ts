import { fromPixels } from '../pixels.ts';
import { AADHAAR_LAYOUTS, type Holder, type Sheet } from './card-layouts.ts';
import { inventNumber, printPicture } from './print-card.ts';

export const SAMPLE_NUMBER = inventNumber('23456789012');
export const SAMPLE_VIRTUAL_ID = inventNumber('912345678901234');
/** It fails the check, as a number does when it is misread. */
export const MISPRINTED_NUMBER = `3${SAMPLE_NUMBER.slice(1)}`;

export const sampleSheet = (holder: Partial<Holder> = {}): Sheet =>
  AADHAAR_LAYOUTS.front({
    name: 'Asha Specimen',
    number: SAMPLE_NUMBER,
    face: 'sansBold',
    ...holder,
  });

export async function samplePicture(sheet: Sheet, scale = 1) {
  const { pixels, places } = await printPicture(sheet, scale);
  return { bytes: await fromPixels(pixels).jpeg({ quality: 90 }).toBuffer(), places };
}
