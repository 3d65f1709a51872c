import { oncePer } from '../once-per.ts';
import type { Services } from '../services.ts';
import { ApiError } from './api-error.ts';

/** Six photos and both sides of a document. */
const MOST_FOR_A_SENDER = 8;
const MOST_BYTES = 128 * 1024 ** 2;
/** However small its file is, an upload holds a connection and a parser. */
const LEAST_BYTES = 256 * 1024;
const RETRY_AFTER_MS = 5000;

// Not rows, like other limits: what is counted is this process's own memory.
const inFlight = oncePer<Services, Set<{ sender: string; bytes: number }>>(() => new Set());

/** Runs `work`, which reads an upload of `size` bytes and deals with it, if there is room for it. */
export async function withRoomForUpload<T>(
  app: Services,
  { sender, size }: { sender: string; size: number },
  work: () => Promise<T>,
): Promise<T> {
  const uploads = inFlight(app);
  const upload = { sender, bytes: Math.max(size, LEAST_BYTES) };
  const own = [...uploads].filter((other) => other.sender === sender).length;
  const total = [...uploads, upload].reduce((sum, { bytes }) => sum + bytes, 0);
  // Half is kept for those with nothing in flight, so that a few senders cannot shut the rest out.
  const room = own === 0 ? MOST_BYTES : MOST_BYTES / 2;
  if (own >= MOST_FOR_A_SENDER || total > room) {
    throw new ApiError('UPLOADS_BUSY', { retryAfterMs: RETRY_AFTER_MS });
  }
  uploads.add(upload);
  return work().finally(() => uploads.delete(upload));
}
