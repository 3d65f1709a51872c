import type { Additions } from '#shared/contracts/calls/site/additions.ts';
import { useGet } from '../use-call.ts';

/** Where SWR keeps them. */
export const ADDITIONS_KEY = ['/site/additions', {}] as const;

const NONE: Additions = { fields: [], castes: [] };
/** Every card and input asks for them, and they seldom change. */
const SELDOM = { dedupingInterval: 60_000 };

/** The fields and castes that the owners have added. There are none until the server has answered. */
export const useAdditions = (): Additions => useGet(...ADDITIONS_KEY, SELDOM).data ?? NONE;
