import type { Selection } from '#shared/contracts/calls/directory.ts';

/** What a dialog that acts on several members is given. It is open for as long as it is rendered. */
export interface SelectionProps {
  selection: Selection;
  count: number;
  onClose: () => void;
}
