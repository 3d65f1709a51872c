import { setFlagsFromString } from 'node:v8';

/** V8 sizes its heap for the machine, where a server that shares one should size it for its work. */
export function keepHeapSmall(): void {
  // Otherwise garbage may grow to three times what is alive before it is collected.
  setFlagsFromString('--heap-growing-percent=30');
  // Otherwise rows that wait for a query or a slow reader are taken for long-lived, and stay.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
