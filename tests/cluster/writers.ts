import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Caller } from '#api/testing/caller.ts';

const WRITERS = 4;
const PAUSE_MS = 40;

/**
 * Sends messages without end, and each again until it is acknowledged, as the portal does.
 * No person writes this fast, so `liftLimit` is called whenever the sender is told to slow down.
 */
export function keepWriting(sender: Caller, userId: string, liftLimit: () => Promise<unknown>) {
  const acknowledged: { seq: number; text: string }[] = [];
  const failures = new Set<string>();
  let isStopping = false;

  async function deliver(text: string) {
    const answer = await sender.call('/user/messages/send', { userId, clientId: text, text });
    if (answer.status === 200) acknowledged.push({ seq: answer.data.seq, text });
    else if (answer.status === 429) await liftLimit().catch(() => {});
    else failures.add(`${answer.status} ${answer.code ?? ''}`.trim());
    await sleep(PAUSE_MS);
    return answer.status === 200;
  }

  async function write() {
    for (let text = newPublicId(); ;) {
      if (!(await deliver(text))) continue;
      if (isStopping) return;
      text = newPublicId();
    }
  }
  const writing = Promise.all(Array.from({ length: WRITERS }, write));

  return {
    failures,
    /** Waits until ten more have been acknowledged. */
    async progress() {
      const enough = acknowledged.length + 10;
      await vi.waitUntil(() => acknowledged.length >= enough, { timeout: 120_000, interval: 10 });
    },
    /** Answers what was acknowledged, in the conversation's order. */
    async stop() {
      isStopping = true;
      await writing;
      return acknowledged.toSorted((a, b) => a.seq - b.seq);
    },
  };
}
