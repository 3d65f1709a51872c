import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createCaller, type Caller } from '#api/testing/caller.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { prepareDemoData } from './seeded-demo.ts';

export interface Demo {
  url: string;
  /** An API client, signed in apart from the browser. */
  member(mobileNumber: string, password?: string): Promise<Caller>;
  staff(mobileNumber: string, password?: string): Promise<Caller>;
  /** What /dev/mail holds for this address, newest first. */
  mailTo(address: string): Promise<{ to: string; subject: string; text: string }[]>;
}

/** Every test gets the built `sobat demo` to itself, as `demo` and as the browser's base address. */
export const test = base.extend<{ demo: Demo; demoMembers: number }, { seeds: string }>({
  demoMembers: [200, { option: true }],

  // Inventing members and drawing them takes longer than most tests, so each test gets a copy.
  seeds: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const folder = await mkdtemp(path.join(tmpdir(), 'sobat-seeds-'));
      await provide(folder);
      await rm(folder, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],

  async demo({ demoMembers, seeds }, provide) {
    const seed = path.join(seeds, String(demoMembers));
    if (!existsSync(seed)) await prepareDemoData(seed, demoMembers);
    const sobat = await createSobat('built');
    try {
      await cp(seed, path.join(sobat.folder, 'data'), { recursive: true });
      const { url } = await sobat.start(['demo', '--members', String(demoMembers)]);
      const visitor = createCaller(url);
      const signIn =
        (login: '/user/login' | '/admin/login') =>
        async (mobileNumber: string, password = DEMO_PASSWORD) =>
          createCaller(url, (await visitor.must(login, { mobileNumber, password })).token);
      await provide({
        url,
        member: signIn('/user/login'),
        staff: signIn('/admin/login'),
        async mailTo(address) {
          const answer = await visitor.request('/dev/mail', {
            headers: { Accept: 'application/json' },
          });
          return (await answer.json()).filter(({ to }: { to: string }) => to === address);
        },
      });
    } finally {
      await sobat.close();
    }
  },

  baseURL: ({ demo }, provide) => provide(demo.url),
});
