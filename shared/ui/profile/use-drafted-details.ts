import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Details } from '#shared/profile/details.ts';
import type { DetailsGroup } from '#shared/profile/fields.ts';
import { currentLanguage } from '../texts.ts';
import { useDraftStore } from '../use-draft.ts';
import { collisionsOf, draftOf, type Draft, type DraftStore } from './details-draft.ts';
import {
  changedValues,
  formValues,
  withChanges,
  type DetailsValues,
  type StoredDetails,
} from './form-values.ts';
import { useDetailsForm, type Asking } from './use-details-form.ts';

interface Options {
  asking?: Asking;
  /** Answers that start in the form as if they had been typed, unless there is a draft. */
  initial?: StoredDetails;
  /** In place of the draft that has the form's name. */
  store?: DraftStore;
}

/** A form over details whose every keystroke is kept until it is saved. */
export function useDraftedDetails(
  name: string,
  groups: readonly DetailsGroup[],
  latest: StoredDetails,
  { asking, initial, ...options }: Options = {},
) {
  const named = useDraftStore<Draft>(name);
  const store = options.store ?? named;
  const [draft] = useState(() => store?.read());
  const [language] = useState(currentLanguage);
  const [seen, setSeen] = useState(latest);
  const asTyped = (details: StoredDetails) => formValues(groups, details, language);
  const [collisions, setCollisions] = useState(() => collisionsOf(draft, latest));
  // A notice that opens with the form may be scrolled out of sight, so the first Save leads to it.
  const unseenCollisions = useRef(collisions.length > 0);
  const suggested = initial && changedValues(asTyped({}), asTyped(initial));
  const form = useDetailsForm(groups, latest, draft ?? suggested, asking);

  const changesIn = (values: DetailsValues) => changedValues(asTyped(seen), values);

  const draftFor = (values: DetailsValues) =>
    draftOf(changesIn(values), seen, unseenCollisions.current ? draft : undefined);

  const keep = useEffectEvent(() => store?.write(draftFor(form.getValues())));
  const { watch } = form;
  useEffect(() => watch(() => keep()).unsubscribe, [watch]);

  // After `startFrom`, once `seen` has moved, so that the fresh values do not count as typed.
  const [restart, setRestart] = useState<DetailsValues>();
  const { reset } = form;
  useEffect(() => restart && reset(restart), [restart, reset]);

  /** Moves the form onto a newer record, keeping what was typed. The server may name `refused` paths. */
  function startFrom(fresh: StoredDetails, refused?: string[]) {
    const values = form.getValues();
    setCollisions(refused ?? collisionsOf(draftFor(values), fresh));
    setSeen(fresh);
    setRestart(withChanges(asTyped(fresh), changesIn(values)));
  }

  /** Those of the parsed groups in which something was typed, if there are any. */
  function changedGroups(parsed: Details): Details | undefined {
    const changes = changesIn(form.getValues());
    return changes && Object.fromEntries(Object.entries(parsed).filter(([key]) => key in changes));
  }

  const submit: typeof form.submit = (save) =>
    form.submit((parsed) => {
      if (!unseenCollisions.current) return save(parsed);
      unseenCollisions.current = false;
      return setCollisions([...collisions]);
    });

  return {
    ...form,
    submit,
    dropDraft: () => store?.write(undefined),
    restored: draft !== undefined,
    /** The record that the inputs were filled from. */
    seen,
    collisions,
    changesIn,
    changedGroups,
    startFrom,
  };
}

export type DraftedDetails = ReturnType<typeof useDraftedDetails>;
