import type { InferType } from 'yup';
import { decimal, record } from '../schema/output.ts';

/** Horoscope points. The two differ when a birth time or a pada is not known. */
export const points = record({ least: decimal, most: decimal });
export type Points = InferType<typeof points>;
