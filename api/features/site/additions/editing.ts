import type { Problem } from '#shared/domain/input/parsed.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { nameKey, type Named } from '#shared/profile/named.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';

interface Quoted {
  key?: string | null;
  version?: number | null;
}

/** The item that a call edits, unless another owner has changed or removed it since it was read. */
export function editedItem<Item extends Quoted>(items: Item[], { key, version }: Quoted) {
  if (!key) return undefined;
  if (typeof version !== 'number') throw invalidField('version', 'required');
  const item = items.find((each) => each.key === key);
  if (item?.version !== version) throw new ApiError('SETTINGS_CHANGED');
  return item;
}

export const withItem = <Item>(items: Item[], before: Item | undefined, after: Item) =>
  before ? items.map((item) => (item === before ? after : item)) : [...items, after];

/** `path` leads to the item in the call's input. */
export function refuseNames({ names }: Named, taken: string[], problem: Problem, path = '') {
  const keys = new Set(taken.map(nameKey));
  for (const language of LANGUAGES) {
    const name = names[language];
    if (!name || !keys.has(nameKey(name))) continue;
    // The message is for "Bring back", which has no form to mark.
    throw new ApiError('VALIDATION_FAILED', {
      fields: { [`${path}names.${language}`]: problem },
      message: (t) => t(`validation:${problem}`),
    });
  }
}

export const pastLimit = (limit: keyof TextNamespaces['api-errors']['most'], most: number) =>
  new ApiError('VALIDATION_FAILED', { message: (t) => t(`api-errors:most.${limit}`, { most }) });
