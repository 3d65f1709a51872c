import { termsIn } from '#shared/domain/reading/reader.ts';
import { choiceIn } from '../../answers/choices.ts';
import type { Statement } from '../entry.ts';
import { isPictured, type Findings } from '../findings.ts';
import { asWritten, either, LETTER, whole } from '../text.ts';
import { saysNothing } from './choices.ts';

const IN_LATIN =
  either(`[BM]\\.? ?(?:Tech|Com|Sc|Pharma?|Arch|Ed|Des|Phil|TECH|COM|SC)\\.?, D\\.? ?(?:Pharm|Ed)\\.?,
  [BM](?:\\.? ?[A-Z](?![a-z])){1,3}\\.?, Ph\\.? ?D\\.?, LL\\.? ?[BM]\\.?, C\\.?A\\.?, CS, CMA, PGDM, ITI, GNM, DMLT, HSC, SSC,
  1[02]th(?= pass| std| standard), [Dd]iploma, (?:[Pp]ost[ -]?)?[Gg]raduat(?:e|ion), (?:[Bb]achelor|[Mm]aster)['’]?s?(?: degree)?`);
const LETTER_NAME = '(?:बी|एम|एस्?|सी|ए|ई|डी|एच|एल|पी|कॉम|टेक|फार्म(?:सी)?|एड|आर्क)';
const IN_DEVANAGARI = `(?:${LETTER_NAME}\\.? ?){1,3}${LETTER_NAME}\\.?|डिप्लोमा|पदवीधर|स्नातक|स्नातकोत्तर|बारावी|दहावी|1[02] ?वीं?`;
const SUBJECT = ` ?\\([^()]{2,40}\\)| (?:degree )?(?:in|of) [A-Z]${LETTER}+(?: (?:and |& )?[A-Z]${LETTER}+){0,3}`;
const DEGREES = new RegExp(`${whole(`${IN_LATIN}|${IN_DEVANAGARI}`)}\\.?(?:${SUBJECT})?`, 'g');

/** The degrees among other words, each with its subject. */
export const degreesIn = (text: string) =>
  (text.match(DEGREES) ?? []).filter((degree) => termsIn('education', degree).length > 0);

/** A model for Devanagari makes figures of Latin capitals: `8.6.` is B.E. */
const withDegreeMended = (text: string) =>
  text
    .replace(/^[83]\.(?= ?\S)/, 'B.')
    .replace(/^(?:1\/|14|\/\/|IV|1V)\./, 'M.')
    .replace(/^([BM]\. ?)[6£€](?!\d)/, '$1E')
    .replace(/^([BM]\. ?)4(?!\d)/, '$1A')
    .replace(/^([BM]\. ?)5[c0]/, '$1Sc')
    .replace(/^([BM]\. ?)[0(]0m/, '$1Com');

export function readEducation(from: Statement, found: Findings): void {
  const text = asWritten(from.value);
  if (saysNothing(text)) return;
  const mended = isPictured(from) ? withDegreeMended(text) : text;
  const listed = choiceIn('education', mended);
  const isOdd = isPictured(from) && !listed && termsIn('education', mended).length === 0;
  found.add('education', listed ?? mended, from, { read: text, unsure: mended !== text || isOdd });
}
