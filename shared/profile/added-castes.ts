// The castes and sub-castes that a site's owners add to the pick lists.
import type { Language } from '#shared/domain/languages.ts';
import { subCastesOf } from '#shared/domain/sub-castes.ts';
import { FIELD, type DetailField } from './fields.ts';
import { nameIn, nameKey, namesOf, type Named } from './named.ts';

export const MOST_ADDED_CASTES = 200;
export const MOST_SPELLINGS = 10;

export interface AddedCaste extends Named {
  key: string;
  /** A change must quote it, and is refused if another came first. */
  version: number;
  /** Other ways in which people write it, and names that it used to have. */
  spellings: string[];
  /** For a sub-caste, a name of its caste. */
  within: string | null;
}

/** What a profile stores when the caste is picked. */
export const casteValue = (caste: AddedCaste) => nameIn(caste, 'en');

export const everyNameOf = (caste: AddedCaste) => [...namesOf(caste), ...caste.spellings];

const indexes = new WeakMap<readonly AddedCaste[], Map<string, AddedCaste>>();

/** The added caste or sub-caste that has this name or spelling. */
export function findCaste(castes: readonly AddedCaste[], name: string): AddedCaste | undefined {
  if (castes.length === 0) return undefined;
  const index =
    indexes.get(castes) ??
    new Map(castes.flatMap((caste) => everyNameOf(caste).map((each) => [nameKey(each), caste])));
  indexes.set(castes, index);
  return index.get(nameKey(name));
}

export const isCasteField = (name: DetailField) => name === 'caste' || name === 'subCaste';

/** Nothing for a value of the built-in list, which has its own labels in every language. */
export function addedCasteLabel(
  castes: readonly AddedCaste[],
  name: DetailField,
  value: string,
  language: Language,
): string | undefined {
  if (!isCasteField(name) || FIELD[name].choices?.includes(value)) return undefined;
  const caste = findCaste(castes, value);
  return caste && nameIn(caste, language);
}

/** A field's pick list, led by what the owners added, and of that by the `chosen` caste's sub-castes. */
export function pickList(castes: readonly AddedCaste[], name: DetailField, chosen?: string | null) {
  const { choices = [] } = FIELD[name];
  if (!isCasteField(name)) return choices;
  const identify = (caste: string) => findCaste(castes, caste) ?? nameKey(caste);
  const added = castes.filter(({ within }) => (within !== null) === (name === 'subCaste'));
  const first = added.filter(
    ({ within }) => within && chosen && identify(within) === identify(chosen),
  );
  const listed = name === 'subCaste' ? subCastesOf(chosen ?? '') : [];
  return [...new Set([...first.map(casteValue), ...listed, ...added.map(casteValue), ...choices])];
}
