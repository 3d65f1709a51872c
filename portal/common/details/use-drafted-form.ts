import { useEffect, useEffectEvent, useState } from 'react';
import type { DetailsGroup } from '#shared/contracts/records/details.ts';
import { draftStore } from '#shared/ui/draft-store.ts';
import { changedValues, formValues, type DetailsValues } from '#shared/ui/profile/form-values.ts';
import { useDetailsForm } from '#shared/ui/profile/use-details-form.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useMember } from '../use-member.ts';

/** The member's own details in a form whose every keystroke is kept until it is saved. */
export function useDraftedForm(groups: readonly DetailsGroup[]) {
  const { id, userDetails: own, importedDetails } = useMember();
  const userDetails = { ...importedDetails, ...own };
  const store = draftStore<DetailsValues>('localStorage', id, groups.join());
  const [draft] = useState(store.read);
  const [saved] = useState(() => formValues(groups, userDetails, currentLanguage()));
  const form = useDetailsForm(groups, userDetails, draft);

  // Only the changes, so that an old draft cannot undo what was saved elsewhere since.
  const keep = useEffectEvent((values: DetailsValues) => store.write(changedValues(saved, values)));
  const { watch } = form;
  useEffect(() => watch((values) => keep(values)).unsubscribe, [watch]);

  return { form, saved, restored: draft !== undefined, dropDraft: () => store.write(undefined) };
}
