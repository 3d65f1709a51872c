import { expect, type Page } from '@playwright/test';

/** What holds a page from the server until its scripts have taken it over. */
export const ASLEEP = '#asleep[disabled]';

export const expectAwake = (page: Page) => expect(page.locator(ASLEEP)).toHaveCount(0);
