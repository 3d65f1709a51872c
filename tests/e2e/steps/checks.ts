import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

declare const axe: typeof import('axe-core');

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** A list that gains every error the page logs or throws from now on. */
export function errorsOn(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.message}`));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${page.url()}: ${message.text()}`);
  });
  return errors;
}

export async function expectNoSidewaysScroll(page: Page) {
  // A phone's browser widens its window to fit, so the measure is the screen.
  const widths = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    ...Array.from(document.querySelectorAll('dialog[open] > *'), (part) => part.scrollWidth),
  ]);
  expect
    .soft(Math.max(...widths), `width of ${page.url()}`)
    .toBeLessThanOrEqual(page.viewportSize()!.width);
}

export async function expectAccessible(page: Page) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => !('axe' in window))) await frame.evaluate(AXE);
  }
  const found = await page.evaluate(async (runOnly) => {
    // Describing every element that passes would take most of the time.
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, WCAG_22_AA);
  expect.soft(found, `axe on ${page.url()}`).toEqual([]);
}

export async function expectSound(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}
