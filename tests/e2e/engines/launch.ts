import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { freePort } from '../../../scripts/free-port.ts';

const FIREFOX_PREFERENCES = {
  // The site is at an address. With no names and no proxy, Firefox can reach none of its services.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

export const ENGINES = {
  Firefox: {
    driver: process.env.GECKODRIVER ?? 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { prefs: FIREFOX_PREFERENCES } },
  },
  // Its small browser has no services of its own to call.
  WebKitGTK: { driver: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

/** A home folder whose GTK settings ask both browsers for less motion, which is the processor's work. */
async function makeHome() {
  const home = await mkdtemp(join(tmpdir(), 'sobat-browser-'));
  const folder = join(home, '.config', 'gtk-3.0');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  return home;
}

/** Opens the browser on a screen of its own for the length of `work`. */
export async function withBrowser(
  { driver: program, capabilities }: (typeof ENGINES)[keyof typeof ENGINES],
  work: (driver: WebDriver) => Promise<void>,
) {
  const home = await makeHome();
  const running = [];
  async function start(command, args, options) {
    const child = spawn(command, args, options);
    await once(child, 'spawn').catch((cause) => {
      throw new Error(`${command} is not installed. CONTRIBUTING.md says what is needed.`, {
        cause,
      });
    });
    running.push(child);
    // A test that runs out of time never reaches its own end.
    process.once('exit', () => child.kill());
    return child;
  }

  try {
    const screen = await start('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(screen.stdout, 'data');
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      LANG: 'C.UTF-8',
      DISPLAY: `:${String(display).trim()}`,
      // Neither browser is to join the desktop's own services.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    };
    await start(program, [`--port=${port}`], { env, stdio: 'ignore' });
    const server = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${server}/status`)).toPass({ timeout: 60_000 });

    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(server)
      .withCapabilities(capabilities)
      .build();
    await work(driver).finally(() => driver.quit());
  } finally {
    for (const child of running.toReversed()) child.kill();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
