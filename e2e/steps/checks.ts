import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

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
  const { violations } = await new AxeBuilder({ page })
    // Describing every element that passes would take most of the time.
    .options({ resultTypes: ['violations'] })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe on ${page.url()}`).toEqual([]);
}

export async function expectSound(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}
