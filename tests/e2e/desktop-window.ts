import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { expect } from '@playwright/test';
import { COMMAND_CHANNEL } from '#console/bridge.ts';
import { startShell } from '#console/main/testing/test-shell.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { deskAt } from './steps/desk.ts';

/** Chromium has no app://, so a loopback port hands each request to the shell's own handler. */
async function listen(shell) {
  async function relay(request, response) {
    const { url, method, headers } = request;
    const body = method === 'POST' ? await buffer(request) : undefined;
    const answer = await shell.get(url, { method, headers, body });
    if (answer.type === 'error') return response.destroy();
    // Chromium sends a request again if a connection that it had kept open breaks.
    response.writeHead(answer.status, {
      ...Object.fromEntries(answer.headers),
      Connection: 'close',
    });
    await pipeline(answer.body ?? [], response);
  }
  const server = createServer((request, response) => {
    relay(request, response).catch(() => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Runs in the page: the part of Electron that the preload script asks for. */
function electronForPreload() {
  const listeners = new Set();
  window.deliver = (channel, message) =>
    listeners.forEach((entry) => entry.channel === channel && entry.listener({}, message));
  const carry = (payload) =>
    payload?.bytes ? { ...payload, bytes: new Uint8Array(payload.bytes) } : payload;
  return {
    contextBridge: { exposeInMainWorld: (name, value) => (window[name] = value) },
    ipcRenderer: {
      invoke: (channel, payload) => window.invoke(channel, carry(payload)),
      on: (channel, listener) => listeners.add({ channel, listener }),
      off: (_channel, listener) =>
        listeners.forEach((entry) => entry.listener === listener && listeners.delete(entry)),
    },
  };
}

/** Makes a browser page the app's window: the built renderer and preload over the real shell. */
export async function openWindow(page, folder, changes = {}) {
  const shell = await startShell(folder, {
    folders: { renderer: resolve('dist/console/renderer'), settings: folder },
    send: (command) =>
      page
        .evaluate((message) => window.deliver(...message), [COMMAND_CHANNEL, command])
        .catch(() => undefined),
    ...changes,
  });
  const server = await listen(shell);
  page.once('close', () => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;

  await page.exposeBinding('invoke', ({ frame }, channel, payload) => {
    const sender = {
      url: frame.url().replace(origin, 'app://console'),
      parent: frame.parentFrame(),
    };
    const received = payload?.bytes
      ? { ...payload, bytes: Uint8Array.from(payload.bytes).buffer }
      : payload;
    return shell.answer(channel, sender, received);
  });
  const preload = await readFile('dist/console/preload/preload.cjs', 'utf8');
  await page.addInitScript(`((require) => { ${preload} \n})(${electronForPreload.toString()})`);
  await page.goto(`${origin}/admin`);

  const menuItem = (label) =>
    shell.shown.menu.flatMap(({ submenu }) => submenu).find((item) => item.label === label);
  return { ...shell, origin, menuItem };
}

export async function connect(page, address) {
  await page.getByLabel('Server address').fill(address);
  await page.getByRole('button', { name: 'Connect' }).click();
}

export async function signIn(page, role) {
  await page.getByLabel('Mobile number').fill(DEMO_LOGINS[role]);
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.waitForURL('**/admin/home');
}

/** Approves the case on the review desk, and asks the server whether that was done. */
export async function approveCase(page, demo) {
  const desk = deskAt(page);
  await expect(desk.document).toBeVisible();
  const fullName = await page.getByText(/^SB\d+$/).innerText();
  const owner = await demo.staff(DEMO_LOGINS.owner);
  const status = async () => (await owner.must('/admin/users', { fullName })).userData[0].status;
  expect(await status()).toBe('PENDING');
  await desk.approve.click();
  await expect.poll(status).toBe('ACTIVE');
}
