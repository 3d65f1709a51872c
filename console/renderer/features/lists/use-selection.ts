import { useState } from 'react';
import type { ListQuery, Selection } from '#shared/contracts/calls/directory.ts';

interface Held {
  /** The filters whose whole list is selected. `ids` are then those who were unticked. */
  allOf?: string;
  ids: string[];
}

const NO_ONE: Held = { ids: [] };

/**
 * Which rows are ticked. Single ticks outlast a new search, so that staff can gather people by name.
 * A whole list stays selected only while its filters stay the same.
 */
export function useSelection({ sort: _sort, order: _order, ...filters }: ListQuery, total: number) {
  const [{ allOf, ids }, setHeld] = useState(NO_ONE);
  const list = JSON.stringify(filters);
  const isAll = allOf !== undefined;
  if (isAll && allOf !== list) setHeld(NO_ONE);
  const selection: Selection = isAll ? { filters, exceptIds: ids } : { userIds: ids };

  return {
    selection,
    isAll,
    count: isAll ? Math.max(total - ids.length, 0) : ids.length,
    has: (id: string) => ids.includes(id) !== isAll,
    set(changed: string[], ticked: boolean) {
      const others = ids.filter((id) => !changed.includes(id));
      setHeld({ allOf, ids: ticked === isAll ? others : [...others, ...changed] });
    },
    selectAll: () => setHeld({ allOf: list, ids: [] }),
    clear: () => setHeld(NO_ONE),
  };
}

export type Ticks = ReturnType<typeof useSelection>;
