import { expect } from '@playwright/test';
import type { Person } from './people.ts';
import type { Visitor } from './visitor.ts';

export async function findByNameAgeAndIncome(he: Visitor, person: Person) {
  await he.type(he.field('portal-search:box.label'), person.lastName.toLowerCase());
  await expect(he.page).toHaveURL(/fullName=\w+kar/);
  await he.press(he.button('portal-search:filters'));
  await he.tick(he.dialog.getByRole('radio', { name: '23 – 27' }));
  await he.tick(he.dialog.getByRole('radio', { name: /^₹5 .* ₹8 / }));
  await he.press(he.button('portal-search:apply'));
  await expect(he.page).toHaveURL(/age=23-27&income=500000-800000/);
  await expect(he.page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(he.cards).toHaveCount(1);
  await he.press(he.cards.getByRole('link', { name: person.fullName }));
  await expect(he.page.getByRole('heading', { level: 1 })).toHaveText(person.fullName);
}

export async function revealNumber(he: Visitor, { mobileNumber }: Person) {
  const callLink = he.page.locator(`a[href="tel:+91${mobileNumber}"]`);
  await expect(callLink).toHaveCount(0);
  await he.press(he.button('portal-profile:call'));
  await expect(callLink).toContainText(`${mobileNumber.slice(0, 5)} ${mobileNumber.slice(5)}`);
  await expect(he.dialog.locator('a[href="tel:+919000000901"]')).toBeVisible();
  await expect(he.text('portal-profile:contact.safetyTitle')).toBeVisible();
}
