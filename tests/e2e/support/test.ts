import { test as base } from '@playwright/test';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createCaller, type Caller } from '#api/testing/caller.ts';
import { ASLEEP } from '../steps/waking.ts';
import { startDemo } from './demo-site.ts';

export interface Demo {
  url: string;
  /** An API client, signed in apart from the browser. */
  member(mobileNumber: string, password?: string): Promise<Caller>;
  staff(mobileNumber: string, password?: string): Promise<Caller>;
  /** What /dev/mail holds for this address, newest first. */
  mailTo(address: string): Promise<{ to: string; subject: string; text: string }[]>;
  /** What /dev/sms holds for this number, newest first. */
  smsTo(mobileNumber: string): Promise<{ to: string; text: string }[]>;
}

/** Every test gets a demo to itself, as `demo` and as the browser's base address. */
export const test = base.extend<{ demo: Demo; demoRuns: keyof typeof startDemo }>({
  demoRuns: ['inProcess', { option: true }],

  async demo({ demoRuns }, provide) {
    const { url, close } = await startDemo[demoRuns]();
    try {
      const visitor = createCaller(url);
      const signIn =
        (call: '/user/login' | '/admin/login') =>
        async (mobileNumber: string, password = DEMO_PASSWORD) =>
          createCaller(url, (await visitor.must(call, { mobileNumber, password })).token);
      const inbox = async (path: string) =>
        (await visitor.request(path, { headers: { Accept: 'application/json' } })).json();
      await provide({
        url,
        member: signIn('/user/login'),
        staff: signIn('/admin/login'),
        mailTo: async (address) => (await inbox('/dev/mail')).filter(({ to }) => to === address),
        smsTo: async (number) => (await inbox('/dev/sms')).filter(({ to }) => to.endsWith(number)),
      });
    } finally {
      await close();
    }
  },

  // A link in a page from the server works before its scripts do, but loads the next page afresh.
  // This makes a click wait, so that a test takes the same path every time.
  async context({ context }, provide) {
    await context.addInitScript((asleep) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${asleep} a { pointer-events: none }`);
      document.adoptedStyleSheets = [sheet];
    }, ASLEEP);
    await provide(context);
  },

  baseURL: ({ demo }, provide) => provide(demo.url),
});
