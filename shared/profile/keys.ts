// For the server only. A member meets a value when the keys held and the keys asked share any.
import { EDUCATION_LEVELS, LEVEL_NAMES } from '#shared/domain/education-levels.ts';
import { isSect } from '#shared/domain/reading/community.ts';
import { alternativesIn } from '#shared/domain/reading/alternatives.ts';
import { withOwnCastes, type OwnCaste } from '#shared/domain/reading/own-castes.ts';
import { hasNamesake } from '#shared/domain/reading/place.ts';
import { keysFor, keysIn, termsIn, type TextKind } from '#shared/domain/reading/reader.ts';
import { FIELD, valueIn, type DetailField, type DetailsGroup } from './fields.ts';
import { isPlaceField } from './places.ts';

export type KeyedField = DetailField | 'educationLevel';
type SomeDetails = Partial<Record<DetailsGroup, object>>;

const KINDS: Partial<Record<KeyedField, TextKind>> = {
  religion: 'religion',
  caste: 'caste',
  subCaste: 'caste',
  sect: 'caste',
  motherTongue: 'motherTongue',
  gotra: 'gotra',
  education: 'education',
  educationLevel: 'education',
  occupation: 'occupation',
  fatherOccupation: 'occupation',
  motherOccupation: 'occupation',
  workField: 'workField',
  skinColor: 'complexion',
};

const textKindOf = (field: KeyedField): TextKind =>
  isPlaceField(field) ? 'place' : (KINDS[field] ?? 'plain');

const textIn = (details: SomeDetails, field: DetailField) => String(valueIn(details, field) ?? '');

/** Families spread caste and sub-caste over two lines as they please, and some use religion's too. */
function casteKeys(details: SomeDetails): readonly string[] {
  const lines = [textIn(details, 'caste'), textIn(details, 'subCaste')].filter(
    (line) => keysIn('caste', line).length > 0,
  );
  const besideReligion = termsIn('caste', textIn(details, 'religion'));
  const together = keysIn('caste', [...lines, ...besideReligion].join(', '));
  return [...new Set([...together, ...lines.flatMap((line) => keysFor('caste', line))])];
}

/** Until a sect is given, one that is written as the religion or the caste counts. */
function sectKeys(details: SomeDetails): readonly string[] {
  const given = keysIn('caste', textIn(details, 'sect'));
  return given.length > 0 ? given : casteKeys(details).filter(isSect);
}

/** All that a member's answer is and belongs to. Nothing, if there is no answer. */
export function keysHeld(details: SomeDetails, field: KeyedField): readonly string[] {
  if (field === 'educationLevel') return keysHeld(details, 'education');
  if (field === 'caste' || field === 'subCaste') return casteKeys(details);
  if (field === 'sect') return sectKeys(details);
  const [kind, text] = [textKindOf(field), textIn(details, field)];
  const state = textIn(details, 'state');
  const isHome = kind === 'place' && FIELD[field].group === 'addressDetails';
  return keysIn(kind, isHome && text && hasNamesake(state) ? `${text}, ${state}` : text);
}

/** People type several values into a filter's box at once. */
export const valuesTyped = (field: KeyedField, text: string) =>
  alternativesIn(textKindOf(field), text);

/** What a filter's or a preference's value asks for. */
export function keysAsked(
  field: KeyedField,
  value: string,
  ownCastes: readonly OwnCaste[] = [],
): readonly string[] {
  const level = field === 'educationLevel' && EDUCATION_LEVELS.find((each) => each === value);
  const kind = textKindOf(field);
  const asked = keysFor(kind, level ? LEVEL_NAMES[level] : value);
  return kind === 'caste' ? withOwnCastes(asked, ownCastes) : asked;
}
