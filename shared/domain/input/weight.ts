import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MIN_KG = 25;
const MAX_KG = 250;
const KG_PER_POUND = 0.45359237;

const WEIGHT = /^(\d{1,4}(?:[.,]\d\d?)?) ?(\D*)$/;
const KILOGRAMS = /^(?:kgs?|kilo(?:gram)?s?|किलो(?:ग्राम|ग्रॅम)?|किग्रा|किग्रॅ|केजी)?$/;
const POUNDS = /^(?:lbs?|pounds?|पाउंड|पौंड)$/;

/** A weight in whole kilograms. */
export function parseWeight(typed: string): Parsed<number> {
  const [, figure, unitAsTyped = ''] = WEIGHT.exec(plainText(typed)) ?? [];
  const unit = unitAsTyped.replace(/[ .]/g, '');
  const inPounds = POUNDS.test(unit);
  if (!figure || !(inPounds || KILOGRAMS.test(unit))) return refuse('weightInvalid');

  const kg = Math.round(Number(figure.replace(',', '.')) * (inPounds ? KG_PER_POUND : 1));
  return kg >= MIN_KG && kg <= MAX_KG ? accept(kg) : refuse('weightRange');
}
