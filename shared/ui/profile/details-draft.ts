import { mergeEdits } from '#shared/domain/merge-edits.ts';
import { DETAILS_GROUPS } from '#shared/profile/fields.ts';
import {
  changedValues,
  formValues,
  withChanges,
  type DetailsValues,
  type StoredDetails,
} from './form-values.ts';

/** Only the changed fields, with what they held before. A draft from 0.3 has no `typedOver`. */
export type Draft = DetailsValues & { typedOver?: DetailsValues };

export interface DraftStore {
  read: () => Draft | undefined;
  write: (draft: Draft | undefined) => void;
}

/** Always in English, as a draft may be opened in another language than it was typed in. */
const asCompared = (details: StoredDetails) => formValues(DETAILS_GROUPS, details, 'en');

/** The draft of changes made over `seen`. What an `earlier` draft was typed over carries on. */
export function draftOf(
  changes: DetailsValues | undefined,
  seen: StoredDetails,
  earlier?: Draft,
): Draft | undefined {
  const before = asCompared(seen);
  const typedOver = changedValues(withChanges(before, changes), before) ?? {};
  return changes && { ...changes, typedOver: withChanges(typedOver, earlier?.typedOver) };
}

/** The paths whose saved value is neither what was typed nor what it was typed over. */
export function collisionsOf(draft: Draft | undefined, saved: StoredDetails): string[] {
  if (!draft?.typedOver) return [];
  const theirs = asCompared(saved);
  const [seen, mine] = [withChanges(theirs, draft.typedOver), withChanges(theirs, draft)];
  return mergeEdits({ seen, mine, theirs }).collisions;
}
