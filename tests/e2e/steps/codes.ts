import { expect, type Locator } from '@playwright/test';
import type { Demo } from '../support/test.ts';

/** Presses a button, and reads the code that it sends. */
export async function smsAfter(demo: Demo, mobileNumber: string, button: Locator) {
  const codes = async () =>
    (await demo.smsTo(mobileNumber)).filter(({ text }) => /#\d+$/.test(text));
  const earlier = (await codes()).length;
  await button.click();
  await expect.poll(codes).toHaveLength(earlier + 1);
  const [{ text }] = await codes();
  return { text, code: text.split('#').at(-1)! };
}
