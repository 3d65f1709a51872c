import { use, useMemo, useState } from 'react';
import type { Unlabelled } from '#shared/domain/aadhaar-in-text.ts';
import { DraftOwner } from './draft-owner.ts';
import { maskedDraftStore } from './masked-draft-store.ts';

export function useDraftStore<Draft>(name: string | undefined, unlabelled?: Unlabelled) {
  const owner = use(DraftOwner);
  return useMemo(
    () => (owner && name ? maskedDraftStore<Draft>(owner, name, unlabelled) : undefined),
    [owner, name, unlabelled],
  );
}

/**
 * Like `useState`, but the value outlives the page and the sign-in until it is dropped.
 * `name` says what is being typed and about whom, such as `note ${userId}`.
 */
export function useDraft<Draft>(
  name: string,
  initial: Draft,
): [value: Draft, set: (value: Draft) => void, drop: () => void] {
  const store = useDraftStore<Draft>(name);
  const [held, setHeld] = useState(() => ({ store, value: store?.read() }));
  if (held.store !== store) setHeld({ store, value: store?.read() });

  function set(value: Draft | undefined) {
    store?.write(value);
    setHeld({ store, value });
  }
  return [held.value ?? initial, set, () => set(undefined)];
}
