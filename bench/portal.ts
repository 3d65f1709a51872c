// Measures the built portal against its budgets, and fails if it misses one.
// For a part of it: tsx bench/portal.ts --page home --language mr --runs 1
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium, type BrowserContext } from '@playwright/test';
import { launch } from 'chrome-launcher';
import lighthouse, { type Result } from 'lighthouse';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { prepareDemo } from '../tests/e2e/support/prepared-demo.ts';
import { findChromium } from '../scripts/chromium.ts';
import { failureOf } from './lighthouse-failure.ts';

const DEMO_MEMBER = { mobileNumber: DEMO_LOGINS.man, password: DEMO_PASSWORD };
const PAGES = [
  { name: 'landing', path: '/', scriptKb: 130 },
  { name: 'home', path: '/home', scriptKb: 175 },
];
const PHOTO_KB = 25;
const LEAST_SCORE = 95;
const LAYOUT_SHIFT = 0.05;

const { values: asked } = parseArgs({
  options: {
    page: { type: 'string' },
    language: { type: 'string' },
    runs: { type: 'string', default: '3' },
  },
});
const pages = PAGES.filter(({ name }) => name === (asked.page ?? name));
const languages = LANGUAGES.filter((language) => language === (asked.language ?? language));
const runCount = Number(asked.runs);
if (pages.length === 0 || languages.length === 0 || !Number.isInteger(runCount) || runCount < 1) {
  console.error(
    `--page is landing or home, --language one of ${LANGUAGES.join(', ')}, and --runs 1 or more.`,
  );
  process.exit(1);
}

const kb = (bytes: number) => Math.round(bytes / 102.4) / 10;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Everything that a first visit fetches before anyone touches the page. */
async function measureDownloads(context: BrowserContext, url: string) {
  const page = await context.newPage();
  const scripts: Promise<number>[] = [];
  const photos: Promise<number>[] = [];
  page.on('response', (response) => {
    const { pathname, searchParams } = new URL(response.url());
    if (pathname.endsWith('.js'))
      scripts.push(response.body().then((body) => gzipSync(body).length));
    if (searchParams.get('size') === 'card')
      photos.push(response.body().then((body) => body.length));
  });
  // A member's long poll would never let the network rest.
  await page.route('**/inbox/wait', (route) => route.abort());
  await page.goto(url);
  await page.locator('header select:enabled').waitFor();
  await page.waitForLoadState('networkidle');
  const sizes = { scripts: await Promise.all(scripts), photos: await Promise.all(photos) };
  await page.close();
  return sizes;
}

/** In a browser of its own, as Lighthouse's command starts it: Playwright would work in its tab too. */
async function runLighthouse(url: string, profile: string) {
  const chrome = await launch({
    chromePath: findChromium() ?? chromium.executablePath(),
    userDataDir: profile,
    chromeFlags: ['--headless', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  try {
    const runs: Result[] = [];
    for (let run = 0; run < runCount; run++) {
      const { port } = chrome;
      const result = await lighthouse(url, {
        port,
        onlyCategories: ['performance'],
        logLevel: 'error',
      });
      const failure = result ? failureOf(result.lhr, url) : 'It gave no report.';
      if (!result || failure) throw new Error(`Lighthouse could not measure ${url}. ${failure}`);
      runs.push(result.lhr);
    }
    return runs;
  } finally {
    chrome.kill();
  }
}

/** Lighthouse's defaults: a mid-range phone on slow 4G, simulated, with an empty cache. */
async function measureSpeed(url: string, profile: string) {
  const runs = await runLighthouse(url, profile);
  const audit = (id: string) => runs.map(({ audits }) => audits[id]?.numericValue ?? NaN);
  return {
    score: Math.round(
      100 * median(runs.map(({ categories }) => categories.performance?.score ?? NaN)),
    ),
    // Blocking time follows this, so a slow or busy machine scores lower.
    machineSpeed: Math.round(median(runs.map(({ environment }) => environment.benchmarkIndex))),
    firstPaintMs: Math.round(median(audit('first-contentful-paint'))),
    largestPaintMs: Math.round(median(audit('largest-contentful-paint'))),
    blockingMs: Math.round(median(audit('total-blocking-time'))),
    layoutShift: Number(Math.max(...audit('cumulative-layout-shift')).toFixed(3)),
  };
}

async function measure(
  origin: string,
  language: Language,
  { path, scriptKb }: (typeof PAGES)[number],
) {
  const profile = await mkdtemp(join(tmpdir(), 'sobat-bench-'));
  // Lighthouse's browser finds the cookies in the same folder.
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
  });
  try {
    const expires = Date.now() / 1000 + 3600;
    await context.addCookies([{ name: 'sobat_lang', value: language, url: origin, expires }]);
    if (path === '/home')
      await context.request.post(`${origin}/api/user/login`, {
        data: DEMO_MEMBER,
        failOnStatusCode: true,
      });
    const { scripts, photos } = await measureDownloads(context, origin + path);
    if (path === '/home' && photos.length === 0) throw new Error('No card showed a photo.');
    await context.close();
    const row = {
      page: `${path} (${language})`,
      scriptKb: kb(scripts.reduce((sum, size) => sum + size, 0)),
      largestPhotoKb: kb(Math.max(0, ...photos)),
      ...(await measureSpeed(origin + path, profile)),
    };
    const met = {
      [`script at most ${scriptKb} KB`]: row.scriptKb <= scriptKb,
      [`photo at most ${PHOTO_KB} KB`]: row.largestPhotoKb <= PHOTO_KB,
      [`score at least ${LEAST_SCORE}`]: row.score >= LEAST_SCORE,
      [`layout shift under ${LAYOUT_SHIFT}`]: row.layoutShift < LAYOUT_SHIFT,
    };
    return { row, misses: Object.keys(met).filter((budget) => !met[budget]) };
  } finally {
    await context.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

const sobat = await createSobat();
try {
  // A new demo's first chores would compete with the browser.
  await prepareDemo(join(sobat.folder, 'data'));
  const { url } = await sobat.start(['demo']);
  const results = [];
  for (const page of pages) {
    for (const language of languages) results.push(await measure(url, language, page));
  }
  console.log(
    `Scripts are gzip sizes. Times and scores are medians of ${runCount} runs; the shift is the worst.`,
  );
  console.table(results.map(({ row }) => row));
  for (const { row, misses } of results.filter(({ misses }) => misses.length > 0)) {
    console.error(`${row.page} misses: ${misses.join('; ')}.`);
    process.exitCode = 1;
  }
} finally {
  await sobat.close();
}
