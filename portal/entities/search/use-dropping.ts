import { useRef } from 'react';
import type { Filters } from '#shared/ui/filters/filters.ts';

/** For a button that goes away with the filter that it removes: the focus moves to `filterButton`. */
export function useDropping(change: (change: Filters) => void) {
  const filterButton = useRef<HTMLButtonElement>(null);
  function drop(dropped: Filters) {
    change(dropped);
    filterButton.current?.focus();
  }
  return { filterButton, drop };
}
