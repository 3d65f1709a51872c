import type { Locator, Page } from '@playwright/test';
import type { Language } from '#shared/domain/languages.ts';
import { pointer, type Hands } from './hands.ts';
import { textsIn } from './texts.ts';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Someone at a browser, who finds things by what they are called in their language. */
export function visitorAt(page: Page, language: Language = 'en', hands: Hands = pointer) {
  const t = textsIn(language);
  const byRole =
    (role: Parameters<Page['getByRole']>[0]) =>
    (key: string, within: Page | Locator = page) =>
      within.getByRole(role, { name: t(key), exact: true });

  return {
    ...hands,
    page,
    t,
    button: byRole('button'),
    link: byRole('link'),
    heading: byRole('heading'),
    group: byRole('group'),
    radio: byRole('radio'),
    checkbox: byRole('checkbox'),
    menuItem: byRole('menuitem'),
    dialog: page.getByRole('dialog'),
    cards: page.getByRole('article'),
    text: (key: string, values?: Record<string, unknown>) => page.getByText(t(key, values)),
    field: (key: string, within: Page | Locator = page) =>
      within
        .getByLabel(t(key), { exact: true })
        .or(within.getByLabel(`${t(key)} ${t('ui:optional')}`, { exact: true }))
        .and(page.locator('input, select, textarea')),
  };
}

export type Visitor = ReturnType<typeof visitorAt>;
