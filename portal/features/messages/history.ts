import type { Message } from '#shared/contracts/records/message.ts';

/** Past this many, what was missed is left to be asked for as earlier messages. */
const LONGEST_GAP_FETCHED = 300;

/** The unbroken run of messages that ends with the latest. Those before a gap are dropped. */
export function joinHistory(known: Message[], fetched: Message[]): Message[] {
  const bySeq = new Map([...known, ...fetched].map((message) => [message.seq, message]));
  const all = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
  return all.slice(all.findLastIndex(({ seq }) => !bySeq.has(seq - 1)));
}

/** The `latest` messages, after any that came between them and the last one `known`. */
export async function fillGap(
  known: Message[],
  latest: Message[],
  fetchBefore: (seq: number) => Promise<Message[]>,
): Promise<Message[]> {
  const lastKnown = known.at(-1)?.seq ?? Infinity;
  let run = latest;
  while (run[0] && run[0].seq > lastKnown + 1 && run[0].seq - lastKnown <= LONGEST_GAP_FETCHED) {
    const earlier = await fetchBefore(run[0].seq);
    if (earlier.length === 0) break;
    run = [...earlier, ...run];
  }
  return run;
}
