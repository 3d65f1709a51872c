import type { Message } from '#shared/contracts/records/message.ts';

/**
 * The unbroken run of messages that ends with the latest. After a long time offline the newest
 * page may not reach what was known, and a gap must not pass for silence: it is fetched as history.
 */
export function joinHistory(known: Message[], fetched: Message[]): Message[] {
  const bySeq = new Map([...known, ...fetched].map((message) => [message.seq, message]));
  const all = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
  return all.slice(all.findLastIndex(({ seq }) => !bySeq.has(seq - 1)));
}
