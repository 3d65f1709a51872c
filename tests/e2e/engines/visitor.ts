import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import type { WebDriver, WebElement } from 'selenium-webdriver';
import type { Language } from '#shared/domain/languages.ts';
import type { ChosenFile } from '../steps/people.ts';
import { textsIn } from '../steps/texts.ts';

const FIELDS = 'input, select, textarea';
const CONTROLS = 'button, a, [role=option]';
const PATIENCE = { timeout: 60_000, intervals: [50, 100, 250] };

/** Runs in the page: the first element that is shown, can be used, and has this name. */
function findInPage(selector, name) {
  if (!window.errors) {
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
    addEventListener('securitypolicyviolation', ({ blockedURI }) => window.errors.push(blockedURI));
  }
  const nameOf = (element) =>
    element.getAttribute('aria-label') ??
    element.getAttribute('alt') ??
    (element.labels?.[0] ?? element).textContent;
  const matches = [...document.querySelectorAll(selector)].filter(
    (element) =>
      (element.type === 'file' || element.getClientRects().length > 0) &&
      !element.matches(':disabled, [aria-disabled=true], #asleep[disabled] *') &&
      element.naturalWidth !== 0 &&
      nameOf(element).includes(name),
  );
  const found = matches.find((element) => nameOf(element).trim() === name) ?? matches[0];
  found?.scrollIntoView({ block: 'center' });
  return { found, errors: window.errors.splice(0) };
}

/** Someone at a WebDriver browser, who finds things by what they are called in their language. */
export function visitorAt(driver: WebDriver, language: Language) {
  const t = textsIn(language);
  const errors: string[] = [];

  /** Tries again while the element is missing, covered or replaced. */
  async function reach(selector: string, name: string, action = async (_found: WebElement) => {}) {
    await expect(async () => {
      const page = await driver.executeScript(findInPage, selector, name);
      errors.push(...page.errors);
      expect(page.found, `${selector} named "${name}"`).toBeTruthy();
      await action(page.found);
    }).toPass(PATIENCE);
  }
  const click = (selector: string, name = '') => reach(selector, name, (found) => found.click());

  return {
    t,
    errors,
    click,
    see: (selector: string, name = '') => reach(selector, name),
    press: (key: string, within = '') => click(`${within} :is(${CONTROLS})`, t(key)),
    tick: (key: string) => click('input', t(key)),
    type: (key: string, text: string) => reach(FIELDS, t(key), (found) => found.sendKeys(text)),
    async upload(within: string, { name, buffer }: ChosenFile) {
      const path = test.info().outputPath(name);
      await writeFile(path, buffer);
      await reach(`${within} input[type=file]`, '', (found) => found.sendKeys(path));
    },
    /** Keeps a picture of the window, and holds the page to the window's width. */
    async look(name: string) {
      await writeFile(
        test.info().outputPath(`${name}.png`),
        await driver.takeScreenshot(),
        'base64',
      );
      const overflow = await driver.executeScript(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
      expect.soft(overflow, `sideways scroll at ${name}`).toBe(0);
    },
  };
}

export type Visitor = ReturnType<typeof visitorAt>;
