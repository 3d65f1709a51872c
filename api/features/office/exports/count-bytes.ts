import { pipeline, Transform, type Readable } from 'node:stream';

/** Passes the stream through, and waits for `onEnd` with its byte count before ending it. */
export function countBytes(file: Readable, onEnd: (bytes: number) => Promise<void>): Readable {
  let bytes = 0;
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      bytes += chunk.length;
      done(null, chunk);
    },
    flush(done) {
      onEnd(bytes).then(() => done(), done);
    },
  });
  // A failure reaches the reader as the counter's own error.
  return pipeline(file, counter, () => {});
}
