import sharp from 'sharp';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { rasterise } from '#api/demo/drawings/rasterise.ts';
import { drawSpecimen } from '#api/demo/drawings/specimen.ts';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createChance } from '#api/demo/drawings/chance.ts';
import { Member } from '#api/features/members/model.ts';
import { createCaller } from '#api/testing/caller.ts';
import { printTable, spreadOf } from '../figures.ts';
import { timedCall } from '../http.ts';
import { drawMix } from '../searches.ts';
import { ask, checkAnswers, type Served, type Timed } from '../served-site.ts';

const SIGNING_IN_AT_ONCE = 8;
const MOST_SEARCHES = 20_000;

/** A phone's twelve megapixels, and a card to be read and masked. */
async function drawUploads() {
  const who = { gender: 'Female', dateOfBirth: '1998-04-12', fullName: 'Gauri Patil' } as const;
  const portraitSvg = drawPortrait({ seed: 1, gender: who.gender, age: 28, variant: 0 });
  return {
    profilePhoto: await sharp(Buffer.from(portraitSvg)).resize(3000, 4000).jpeg().toBuffer(),
    document: await rasterise(drawSpecimen({ ...who, portraitSvg, side: 'front' }), 'jpeg'),
  };
}

async function searchUntil(served: Served, seconds: number, seed: string): Promise<Timed[]> {
  const searches = drawMix(served.viewers, MOST_SEARCHES, seed);
  const end = performance.now() + seconds * 1000;
  const answers: Timed[] = [];
  for (const search of searches) {
    if (performance.now() > end) break;
    answers.push(await ask(served, search));
  }
  return answers;
}

/** Searches one at a time: first alone, then beside sign-ins and uploads that never pause. */
export async function measureBurst(served: Served, seconds: number) {
  const { url, db, site } = served;
  // They are in no search, so signing in moves no one in an order that is being checked.
  const newcomers = await Member.query(db)
    .where({ status: null })
    .where('paidUntil', '>', Date.now())
    .orderBy('joinedAt', 'desc')
    .limit(500);
  const chance = createChance('burst');
  const signIn = async () => {
    const body = { mobileNumber: chance.pick(newcomers).mobileNumber, password: DEMO_PASSWORD };
    return (await timedCall(url, { path: '/user/login', body })).data.token;
  };
  const uploaders = Object.entries(await drawUploads()).map(([type, bytes]) => async () => {
    const { status, text } = await createCaller(url, await signIn()).upload(type, bytes);
    if (status !== 200) throw new Error(`An upload was answered ${status}: ${text}`);
  });

  const quiet = await searchUntil(served, seconds, 'quiet');
  let isOver = false;
  const repeatAll = async (tasks: (() => Promise<unknown>)[]) => {
    let done = 0;
    await Promise.all(
      tasks.map(async (task) => {
        do {
          await task();
          done++;
        } while (!isOver);
      }),
    );
    return done;
  };
  const [busy, signIns, uploads] = await Promise.all([
    searchUntil(served, seconds, 'busy').finally(() => (isOver = true)),
    repeatAll(Array.from({ length: SIGNING_IN_AT_ONCE }, () => signIn)),
    repeatAll(uploaders),
  ]);
  await checkAnswers(served, [...quiet, ...busy]);

  const figures = { quiet: spreadOf(quiet), busy: spreadOf(busy) };
  printTable(`Search on ${site.label} for ${seconds} s, in ms`, {
    quiet: figures.quiet,
    [`beside ${signIns} sign-ins and ${uploads} uploads`]: figures.busy,
  });
  return figures;
}
