import { expect, test } from 'vitest';
import { CallError } from '#shared/contracts/client.ts';
import { fillGap, joinHistory } from './history.ts';
import { createOutbox } from './outbox.ts';

function setUp({ storageWorks = true } = {}) {
  const world = { stored: undefined, failures: [], attempts: [] };
  const storage = {
    read: () => world.stored,
    write(unsent) {
      if (storageWorks) world.stored = unsent;
    },
  };
  function deliver(unsent) {
    world.attempts.push(unsent);
    return world.failures.length > 0
      ? Promise.reject(world.failures.shift())
      : Promise.resolve(unsent);
  }
  return Object.assign(world, { open: () => createOutbox(storage, deliver) });
}

const delivered = (outbox) => outbox.store.getState().delivered.map(({ message }) => message.text);

test('after a reload, what was not confirmed goes again in order and under the same id', async () => {
  const world = setUp();
  world.failures.push(new CallError(0), new CallError(502));
  const before = world.open();
  await before.send('her', 'One');
  await before.send('her', 'Two');

  const after = world.open();
  await after.flush();
  expect(delivered(after)).toEqual(['One', 'Two']);
  expect(new Set(world.attempts.map(({ clientId }) => clientId)).size).toBe(2);
  expect(world.stored).toBeUndefined();
});

test('a refused message is kept for the member, and holds up no other, even without storage', async () => {
  const world = setUp({ storageWorks: false });
  world.failures.push(
    new CallError(429, { success: false, code: 'RATE_LIMITED', data: { message: 'Wait' } }),
  );
  const outbox = world.open();
  await Promise.all([outbox.send('her', 'One'), outbox.send('him', 'Two')]);
  const { unsent } = outbox.store.getState();
  expect(unsent).toMatchObject([{ text: 'One', refusal: 'Wait' }]);
  await outbox.retry(unsent[0].clientId);
  expect(delivered(outbox)).toEqual(['Two', 'One']);
});

test('a sign-out in the middle of sending leaves nothing behind, and sends no more', async () => {
  const world = setUp();
  const outbox = world.open();
  const sending = Promise.all([outbox.send('her', 'One'), outbox.send('her', 'Two')]);
  world.stored = undefined;
  await sending;
  expect([world.stored, world.attempts.length]).toEqual([undefined, 1]);
});

test('history joins pages that touch, and never hides a gap', () => {
  const join = (...pages) =>
    joinHistory(
      pages[0].map((seq) => ({ seq })),
      pages[1].map((seq) => ({ seq })),
    ).map(({ seq }) => seq);
  expect(join([3, 4], [4, 5])).toEqual([3, 4, 5]);
  expect(join([3, 4], [1, 2])).toEqual([1, 2, 3, 4]);
  expect(join([1, 2], [5, 6])).toEqual([5, 6]);
  expect(join([], [])).toEqual([]);
});

test('a gap is fetched page by page, unless it is very long', async () => {
  const run = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => ({ seq: from + at }));
  const fetchBefore = (seq) => Promise.resolve(run(Math.max(1, seq - 30), seq - 1));
  async function shown(known, latest) {
    const messages = joinHistory(known, await fillGap(known, latest, fetchBefore));
    return [messages[0].seq, messages.at(-1).seq];
  }
  expect(await shown(run(1, 5), run(7, 36))).toEqual([1, 36]);
  expect(await shown(run(1, 5), run(101, 130))).toEqual([1, 130]);
  expect(await shown([], run(101, 130))).toEqual([101, 130]);
  expect(await shown(run(1, 5), run(901, 930))).toEqual([901, 930]);
});
