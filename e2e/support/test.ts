import { cp } from 'node:fs/promises';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createCaller, type Caller } from '#api/testing/caller.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

export interface Demo {
  url: string;
  /** An API client, signed in apart from the browser. */
  member(mobileNumber: string, password?: string): Promise<Caller>;
  staff(mobileNumber: string, password?: string): Promise<Caller>;
  /** What /dev/mail holds for this address, newest first. */
  mailTo(address: string): Promise<{ to: string; subject: string; text: string }[]>;
}

/** Every test gets the built `sobat demo` to itself, as `demo` and as the browser's base address. */
export const test = base.extend<{ demo: Demo }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async demo({}, provide) {
    const sobat = await createSobat();
    try {
      await cp(process.env.PREPARED_DEMO!, path.join(sobat.folder, 'data'), { recursive: true });
      const { url } = await sobat.start(['demo']);
      const visitor = createCaller(url);
      const signIn =
        (call: '/user/login' | '/admin/login') =>
        async (mobileNumber: string, password = DEMO_PASSWORD) =>
          createCaller(url, (await visitor.must(call, { mobileNumber, password })).token);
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
