import { createDecoder, type Decoder } from '#api/documents/decoder.ts';
import { picture } from '#api/documents/testing/samples.ts';

/** What a member uploads while a test is being set up. The option makes its bytes its own. */
export const SET_UP_PICTURE = await picture(120, 150).jpeg({ optimiseCoding: false }).toBuffer();

/** Hundreds of members upload that picture, so it is decoded once. Any other file is, every time. */
function onceForSetUp<Rest extends unknown[], Result>(
  decode: (bytes: Buffer, ...rest: Rest) => Promise<Result>,
) {
  let known: Result | undefined;
  return async (bytes: Buffer, ...rest: Rest) =>
    bytes.equals(SET_UP_PICTURE)
      ? (known ??= await decode(bytes, ...rest))
      : decode(bytes, ...rest);
}

const decoder = createDecoder();

/** It is slow to start, so tests share it. It ends with the process. */
export const sharedDecoder: Decoder = {
  ...decoder,
  photo: onceForSetUp((...job: Parameters<Decoder['photo']>) => decoder.photo(...job)),
  document: onceForSetUp((...job: Parameters<Decoder['document']>) => decoder.document(...job)),
  close: () => Promise.resolve(),
};
