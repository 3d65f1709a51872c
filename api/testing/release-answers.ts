import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect } from 'vitest';
import type { Output } from '#shared/contracts/table.ts';

interface Call {
  path: string;
  answer: object;
}

/** Staff now get an imported member's answers in `userDetails` too, and so their age. */
function withImportedAnswers(_key: string, value: Record<string, unknown> | null) {
  if (!value?.importedDetails || value.userDetails !== null) return value;
  return { ...value, userDetails: value.importedDetails, age: expect.any(Number) as unknown };
}

function asAnsweredNow({ path: call, answer }: Call): object {
  if (call === '/admin/user/getDashboard') {
    // The one imported member is no longer a sign-up.
    const { totalUsersToday } = answer as Output<typeof call>;
    return { ...answer, totalUsersToday: totalUsersToday - 1 };
  }
  if (call !== '/user/matches') return answer;
  // A preferred country was only shown in 0.3. It now counts, and the one match's is met.
  const userData = (answer as Output<typeof call>).userData.map(({ fit, ...match }) => {
    const youMeet = { met: fit.youMeet.met + 1, of: fit.youMeet.of + 1 };
    return { ...match, fit: { ...fit, youMeet } };
  });
  return { ...answer, userData };
}

/** The record in a folder of `migrations/releases`, with its answers as they should be today. */
export async function readRelease(folder: string) {
  const json = await readFile(path.join(folder, 'answers.json'), 'utf8');
  if (path.basename(folder) !== '019') return JSON.parse(json) as { calls: Call[] };
  const release = JSON.parse(json, withImportedAnswers) as { calls: Call[] };
  const calls = release.calls.map((call) => ({ ...call, answer: asAnsweredNow(call) }));
  return { ...release, calls };
}
