import { expect, type Locator } from '@playwright/test';

/** How a person works the page, so that one journey can be walked by finger and by keyboard. */
export interface Hands {
  press(control: Locator): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
  /** A checkbox or a radio button. */
  tick(box: Locator): Promise<void>;
  select(list: Locator, label: string): Promise<void>;
  /** Types a few letters into a pick list and takes the first suggestion. */
  pick(field: Locator, letters: string): Promise<void>;
}

export const pointer: Hands = {
  press: (control) => control.click(),
  type: (field, text) => field.fill(text),
  tick: (box) => box.check(),
  async select(list, label) {
    await list.selectOption({ label });
  },
  async pick(field, letters) {
    await field.fill(letters);
    await field.page().getByRole('listbox').getByRole('option').first().click();
  },
};

const MOST_KEYS = 120;

async function pressUntil(control: Locator, key: string, arrived: () => Promise<boolean>) {
  for (let presses = 0; !(await arrived()); presses++) {
    if (presses === MOST_KEYS) throw new Error(`${key} never reaches ${control.toString()}`);
    await control.page().keyboard.press(key);
  }
}

/** Tabs to a control or, for a radio button, to its group. */
async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  const isBehind = await control.evaluate((element) =>
    Boolean(
      element.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_FOLLOWING,
    ),
  );
  await pressUntil(control, isBehind ? 'Shift+Tab' : 'Tab', () =>
    control.evaluate((element: HTMLInputElement) => {
      const focused = document.activeElement as HTMLInputElement;
      return element.type === 'radio' ? focused.name === element.name : focused === element;
    }),
  );
  await expect(control.page().locator(':focus')).toBeInViewport();
}

export const keyboard: Hands = {
  async press(control) {
    await tabTo(control);
    await control.page().keyboard.press('Enter');
  },
  async type(field, text) {
    await tabTo(field);
    await field.page().keyboard.press('ControlOrMeta+a');
    await field.page().keyboard.type(text);
  },
  async tick(box) {
    await tabTo(box);
    await box.page().keyboard.press('Space');
    await pressUntil(box, 'ArrowRight', () => box.isChecked());
  },
  async select(list, label) {
    await tabTo(list);
    await list.page().keyboard.type(label);
  },
  async pick(field, letters) {
    await keyboard.type(field, letters);
    await field.page().keyboard.press('ArrowDown');
    await field.page().keyboard.press('Enter');
  },
};
