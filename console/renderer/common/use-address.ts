import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { AnyObjectSchema, InferType } from 'yup';
import { readAddress, withChanges, type AddressChanges } from './address.ts';

/**
 * A list's filters, order and page, kept in the address so that reload, Back and links work.
 * The parameters are the fields of `schema`, which is the call's own input. A page that reads
 * others itself names those that it could not read in `alsoUnreadable`.
 */
export function useAddress<Schema extends AnyObjectSchema>(
  schema: Schema,
  alsoUnreadable: string[] = [],
) {
  const [params, setParams] = useSearchParams();
  const { values, ...read } = useMemo(() => readAddress(schema, params), [schema, params]);
  const unreadable = [...read.unreadable, ...alsoUnreadable];

  /** Goes back to the first page, unless `changes` names a page. */
  function change(changes: AddressChanges<InferType<Schema>>, options?: { replace: boolean }) {
    const dropped = Object.fromEntries([...unreadable, 'page'].map((name) => [name, null]));
    // One press can make two changes (a field's blur, then a click) before `params` catches up.
    const current = new URLSearchParams(location.search);
    setParams(withChanges(current, { ...dropped, ...changes }), { ...options, flushSync: true });
  }

  /** Takes the `names` off, or is undefined while none of them is on. */
  function clearing(names: readonly (keyof InferType<Schema>)[]) {
    if (names.every((name) => values[name] == null)) return undefined;
    const blank: AddressChanges<InferType<Schema>> = {};
    for (const name of names) blank[name] = null;
    return () => change(blank);
  }

  return { values, unreadable: unreadable.length > 0, change, clearing };
}
