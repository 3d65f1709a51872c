import { expect, test } from 'vitest';
import { CallError } from '#shared/contracts/client.ts';
import { mergeEdits } from '#shared/domain/merge-edits.ts';
import { createChoiceSaver } from './choice-saver.ts';

const seen = { showPhoto: false, ownInvocation: '', lines: [] };

function setUp() {
  const world = { stored: seen, draft: undefined, losesAnswers: false };
  const store = {
    read: () => world.draft,
    write: (draft) => (world.draft = structuredClone(draft)),
  };
  async function send(choices, over) {
    const mine = { ...choices, ownInvocation: choices.ownInvocation.trim() };
    const { merged, collisions } = mergeEdits({ seen: over, mine, theirs: world.stored });
    if (collisions.length > 0) throw new CallError(409);
    world.stored = merged;
    if (world.losesAnswers) throw new CallError(0);
    return merged;
  }
  return { world, open: () => createChoiceSaver(store, send) };
}

test('a choice taken back after a lost answer is taken back, even on a later visit', async () => {
  const { world, open } = setUp();
  const saver = open();
  world.losesAnswers = true;
  saver.edit({ seen, mine: { ...seen, showPhoto: true, ownInvocation: 'Shri' } });
  await expect(saver.save()).rejects.toThrow(CallError);
  saver.edit({ ...saver.getState().edits, mine: { ...seen, ownInvocation: 'Shri Ram' } });

  world.losesAnswers = false;
  await open().save();
  expect(world.stored).toMatchObject({ showPhoto: false, ownInvocation: 'Shri Ram' });
  expect(world.draft).toBeUndefined();
});

test('a space just typed outlives the save, and another device’s change shows', async () => {
  const { world, open } = setUp();
  const saver = open();
  world.stored = { ...seen, lines: ['income'] };
  saver.edit({ seen, mine: { ...seen, ownInvocation: 'Shri ' } });
  await saver.save();
  expect(saver.getState()).toMatchObject({
    isSaved: true,
    edits: { mine: { ownInvocation: 'Shri ', lines: ['income'] } },
  });
});
