import { setFlagsFromString } from 'node:v8';

/**
 * Where memory is plentiful, V8 lets garbage pile up to several times what is in use, and an export
 * makes a great deal of it. A bureau's server shares a small machine, so it collects sooner.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=20');
  // V8 would guess that rows and cells live long, and put them where it seldom collects.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
