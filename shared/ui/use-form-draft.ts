import { useEffect, useEffectEvent, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import type { Unlabelled } from '#shared/domain/aadhaar-in-text.ts';
import { useDraftStore } from './use-draft.ts';

/** Keeps the fields that differ from their defaults, and puts them back when the form next opens. */
export function useFormDraft(
  form: Pick<UseFormReturn, 'watch' | 'setValue'>,
  name: string | undefined,
  defaults: FieldValues,
  unlabelled?: Unlabelled,
): () => void {
  // What is typed stays under the name that the form opened with.
  const [store] = useState(useDraftStore<FieldValues>(name, unlabelled));
  const keep = useEffectEvent((values: FieldValues) => {
    const changed = Object.entries(values).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(defaults[field]),
    );
    store?.write(Object.fromEntries(changed));
  });

  const { watch, setValue } = form;
  useEffect(() => {
    if (!store) return;
    for (const [field, value] of Object.entries(store.read() ?? {})) {
      setValue(field, value, { shouldDirty: true });
    }
    return watch((values) => keep(values)).unsubscribe;
  }, [store, watch, setValue]);

  return () => store?.write(undefined);
}
