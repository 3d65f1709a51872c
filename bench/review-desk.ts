// Times the review desk from the Approve key to the frame that shows the next case's document,
// against the built demo on loopback. Fails if the 95th percentile is over the target.
import { chromium, type Page } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { findChromium } from '../scripts/chromium.ts';

const TARGET_MS = 100;
const CASES = 40;
const MEMBERS = 2000;
const REVIEWER = { mobileNumber: DEMO_LOGINS.reviewer, password: DEMO_PASSWORD };

/** The target is for someone who looks, however briefly. `lookMs` counts from Approve being enabled. */
const PACES = [
  { pace: 'a second a case', lookMs: 600, hasTarget: true },
  { pace: 'as fast as the desk allows', lookMs: 0, hasTarget: false },
];

/** Runs in the page, from before the key is pressed. */
async function timeNextCase(): Promise<number> {
  const before = document.querySelector('canvas');
  const pressedAt = await new Promise<number>((resolve) =>
    addEventListener('keydown', ({ timeStamp }) => resolve(timeStamp), {
      once: true,
      capture: true,
    }),
  );
  let canvas = before;
  while (!canvas || canvas === before) {
    await new Promise(requestAnimationFrame);
    canvas = document.querySelector('canvas');
  }
  // A task queued from inside a frame runs once that frame has been painted.
  await new Promise((resolve) => setTimeout(resolve));
  const elapsed = performance.now() - pressedAt;

  const centre = canvas.getContext('2d')?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
  if (centre?.data[3] !== 255) throw new Error('The next case came without its document.');
  return elapsed;
}

async function approveCases(page: Page, lookMs: number): Promise<number[]> {
  const times = [];
  for (let done = 0; done < CASES; done++) {
    await page.locator('[aria-keyshortcuts=A]:enabled').waitFor();
    await page.waitForTimeout(lookMs);
    const timing = page.evaluate(timeNextCase);
    // Calls run in order, so the listener is in place once this one is back.
    await page.evaluate('0');
    await page.keyboard.press('a');
    times.push(await timing);
  }
  return times.toSorted((a, b) => a - b);
}

const percentile = (sorted: number[], share: number) =>
  Math.round(sorted[Math.ceil(sorted.length * share) - 1] ?? NaN);

const sobat = await createSobat();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const { url } = await sobat.start(['demo', '--members', String(MEMBERS)]);
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
  await page.request.post('/api/admin/login', { data: REVIEWER, failOnStatusCode: true });
  await page.goto('/admin/review');

  const rows = [];
  for (const { pace, lookMs, hasTarget } of PACES) {
    const times = await approveCases(page, lookMs);
    const p95Ms = percentile(times, 0.95);
    rows.push({
      pace,
      cases: CASES,
      medianMs: percentile(times, 0.5),
      p95Ms,
      slowestMs: percentile(times, 1),
    });
    if (hasTarget && !(p95Ms <= TARGET_MS)) {
      console.error(`Missed: the next case within ${TARGET_MS} ms of the key.`);
      process.exitCode = 1;
    }
  }
  console.table(rows);
} finally {
  await browser.close();
  await sobat.close();
}
