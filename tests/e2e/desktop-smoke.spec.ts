import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { approveCase, connect, signIn } from './desktop-window.ts';
import { test } from './support/test.ts';

/** A packaged app, or else the build under an installed Electron. Importing `electron` would download it. */
function findApp() {
  if (process.env.SOBAT_APP) return [resolve(process.env.SOBAT_APP)];
  const pointer = 'node_modules/electron/path.txt';
  if (!existsSync(pointer)) return undefined;
  const binary = resolve('node_modules/electron/dist', readFileSync(pointer, 'utf8'));
  return [binary, resolve('dist/console/main/main.cjs')];
}

const APP = findApp();
test.skip(!APP, "Electron's binary is not installed, and SOBAT_APP names no packaged app.");

const running = [];
test.afterEach(() => running.splice(0).forEach((child) => child.kill()));

function launch(...options) {
  const [program, ...script] = APP;
  const folder = `--user-data-dir=${test.info().outputPath('app')}`;
  const child = spawn(program, [...script, folder, '--use-mock-keychain', '--lang=en', ...options]);
  running.push(child);
  return child;
}

/** Playwright's own Electron launcher needs --inspect, which the fuses turn off. */
async function openApp() {
  const child = launch('--remote-debugging-port=0');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await expect.poll(() => log).toMatch(/ws:\/\/\S+\s/);
  const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(log)[0])).contexts();
  return context.pages()[0] ?? context.waitForEvent('page');
}

test('the real app connects, signs in, decides a case and stays confined', async ({ demo }) => {
  const page = await openApp();
  await connect(page, demo.url);
  await signIn(page, 'reviewer');
  await page
    .getByRole('link', { name: /^Review/ })
    .first()
    .click();
  await approveCase(page, demo);
  expect(page.url()).toContain('app://console/admin/review');

  const reach = await page.evaluate(() => [typeof require, typeof process, window.open('/admin')]);
  expect(reach).toEqual(['undefined', 'undefined', null]);

  // Left to itself, Electron grants every permission.
  const permissions = await page.evaluate(async () => [
    await Notification.requestPermission(),
    (await navigator.permissions.query({ name: 'geolocation' })).state,
  ]);
  expect(permissions).toEqual(['denied', 'denied']);

  const stored = JSON.parse(
    readFileSync(join(test.info().outputPath('app'), 'server.json'), 'utf8'),
  );
  expect(stored.server).toBe(demo.url);
  expect('signIn' in stored).toBe(process.platform !== 'linux');

  const [secondInstanceExit] = await once(launch(), 'exit');
  expect(secondInstanceExit).toBe(0);
});
