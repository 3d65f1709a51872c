import { DETAILS_GROUPS, type DetailsGroup } from '#shared/profile/fields.ts';
import type { Draft, DraftStore } from '#shared/ui/profile/details-draft.ts';
import { ASKS_OWN_FIELDS, type DetailsValues } from '#shared/ui/profile/form-values.ts';
import { typedIn, valuesBy } from '#shared/ui/reading/read-values.ts';

const partOf = (values: DetailsValues, group: DetailsGroup): DetailsValues => ({
  [group]: values[group],
  ...(group === ASKS_OWN_FIELDS && { ownFields: values.ownFields }),
});

const joined = (parts: (DetailsValues | undefined)[]): DetailsValues =>
  parts.reduce<DetailsValues>((all, part) => ({ ...all, ...part }), {});

/**
 * The draft of the page that checks a biodata. What the member types goes into the drafts of the
 * typed steps, so both routes have it. What the biodata `added` lies under that and is never stored
 * with it, so it cannot reach a step that does not mark it. `saved` is the form without either.
 */
export function checkDraft(
  storeOf: (group: DetailsGroup) => DraftStore,
  added: DetailsValues,
  saved: DetailsValues,
): DraftStore {
  function typed(): Draft {
    const drafts = DETAILS_GROUPS.map((group) => storeOf(group).read());
    return { ...joined(drafts), typedOver: joined(drafts.map((draft) => draft?.typedOver)) };
  }

  function read(): Draft {
    const draft = typed();
    const groups = DETAILS_GROUPS.map((group) => ({
      [group]: { ...added[group], ...draft[group] },
    }));
    return { ...draft, ...joined(groups) };
  }

  function ownIn(draft: Draft): DetailsValues {
    const before = typed();
    const own = valuesBy((field) => {
      const [value, offered] = [typedIn(draft, field), typedIn(added, field)];
      if (offered === undefined) return value;
      // A draft leaves out an input that was emptied again, which must not fill up on a reload.
      if (value === undefined) return typedIn(saved, field);
      return value === offered && value !== typedIn(before, field) ? undefined : value;
    });
    return { ...own, ownFields: draft.ownFields };
  }

  function write(draft: Draft | undefined) {
    const own = draft ? ownIn(draft) : {};
    const typedOver = valuesBy((field) => {
      if (typedIn(own, field) === undefined) return undefined;
      const earlier = typedIn(draft?.typedOver ?? {}, field);
      return earlier === undefined ? typedIn(saved, field) : earlier;
    });
    typedOver.ownFields = draft?.typedOver?.ownFields;
    for (const group of DETAILS_GROUPS) {
      const part = partOf(own, group);
      const hasAny = Object.values(part).some(Boolean);
      storeOf(group).write(hasAny ? { ...part, typedOver: partOf(typedOver, group) } : undefined);
    }
  }

  return { read, write };
}
