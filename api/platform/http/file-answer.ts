import type { Readable } from 'node:stream';

/** What a handler answers with when its contract's output is a file. */
export interface FileAnswer {
  type: string;
  /** A stream that fails breaks the connection, so half a file never looks whole. */
  body: Buffer | Readable;
  /** Makes it a download. */
  fileName?: string;
  headers?: Record<string, string>;
}
