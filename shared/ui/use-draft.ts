import { createContext, use, useMemo, useState } from 'react';
import { draftStore } from './draft-store.ts';

/** The id of whoever is signed in. Outside it nothing is kept, as the next visitor would see it. */
export const DraftOwner = createContext<string | null>(null);

export function useDraftStore<Draft>(name: string | undefined) {
  const owner = use(DraftOwner);
  return useMemo(
    () => (owner && name ? draftStore<Draft>('localStorage', owner, name) : undefined),
    [owner, name],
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
