import type { Additions } from '#shared/contracts/calls/site/additions.ts';
import type { Gender } from '#shared/domain/choices.ts';
import type { DateOrder, ImportLimits } from '#shared/domain/import.ts';
import type { Language } from '#shared/domain/languages.ts';

/** Plain data, since it is sent to another process. */
export interface ReadOptions {
  limits: ImportLimits;
  today: string;
  minimumAge: Record<Gender, number>;
  additions: Additions;
  /** Of the report. */
  language: Language;
  /** For rows that name none, in place of the sheet's. */
  peopleLanguage?: Language | null;
  sheets: string[];
  dates?: DateOrder | null;
  /** These three are lines that `answers.ts` reads. */
  columns: string[];
  values: string[];
  fill: string[];
}
