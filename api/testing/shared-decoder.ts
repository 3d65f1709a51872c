import { createDecoder } from '#api/platform/imaging/decoder.ts';

/** It keeps no state and is slow to start, so tests share it. It ends with the process. */
export const sharedDecoder = { ...createDecoder(), close: () => Promise.resolve() };
