import type { Additions } from '#shared/contracts/calls/site/additions.ts';
import { useGet } from '../use-call.ts';

const NONE: Additions = { fields: [], castes: [] };
/** Every card and input asks for them, and they seldom change. */
const SELDOM = { dedupingInterval: 60_000 };

/** The fields and castes that the owners have added. There are none until the server has answered. */
export const useAdditions = (): Additions => useGet('/site/additions', {}, SELDOM).data ?? NONE;
