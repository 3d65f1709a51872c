import { expect } from '@playwright/test';
import { BlobWriter, TextReader, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import { biodataOf } from '#api/features/drafts/testing.ts';
import { expectAccessible } from './steps/checks.ts';
import { call, deskAt, openConsole } from './steps/desk.ts';
import { fileOf, inventPerson, portraitOf } from './steps/people.ts';
import { test } from './support/test.ts';

async function exportedChat() {
  const at = `[${new Date().toLocaleDateString('en-GB')}, 9:10:00 AM] Sunita: `;
  const messages = [
    'Namaskar',
    biodataOf('Asha'),
    '<attached: 01-PHOTO.jpg>',
    '<attached: 02.opus>',
  ];
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  await zip.add('01-PHOTO.jpg', new Uint8ArrayReader((await portraitOf(inventPerson())).buffer));
  await zip.add('02.opus', new TextReader('sound'));
  await zip.add('_chat.txt', new TextReader(messages.map((text) => at + text).join('\r\n')));
  const bytes = Buffer.from(await (await zip.close()).arrayBuffer());
  return fileOf('WhatsApp Chat - Sunita.zip', 'application/zip', bytes);
}

test('a clerk adds a chat, and clears the queue of drafts by keyboard', async ({ page }) => {
  const { dialog } = deskAt(page);
  const { keyboard } = page;
  const expectDraft = (name: string | RegExp) =>
    expect(page.getByRole('group', { name })).toBeFocused();
  const found = async (fullName: string) =>
    (await call(page.request, '/admin/users', { fullName })).userData;

  await openConsole(page, 'support', '/admin/today');
  await page.getByRole('link', { name: 'Biodata drafts 3' }).click();
  await page.locator('input[type=file][multiple]').setInputFiles(await exportedChat());
  await expect(page.getByText('Added to the queue: 2')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'To check · 4' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Being read · 0' })).toBeVisible();
  await keyboard.press('c');

  await expectDraft(/^तन्वी/);
  await expect(page.getByText('Tanvi Vilas Nimbalkar · Tanvi biodata.txt')).toBeVisible();
  await keyboard.press('s');
  await expectDraft(/^निखिल/);
  await page.route(
    '**/api/admin/drafts/accept',
    (route) => route.fetch().then(() => route.abort()),
    {
      times: 1,
    },
  );
  await keyboard.press('Control+Enter');
  await expect(page.getByText('may already be registered')).toBeVisible();
  await keyboard.press('Control+Enter');

  await expectDraft('Tanvi Vilas Nimbalkar');
  await keyboard.press('Control+Enter');

  await expectDraft('Asha Sanjay Kale');
  await expect(page.getByRole('img', { name: 'Sent with it in the chat' })).toBeVisible();
  await expectAccessible(page);
  await keyboard.press('e');
  await keyboard.press('Control+a');
  await keyboard.type('Sharada');
  await keyboard.press('Control+Enter');

  await expect(page.getByRole('button', { name: 'Start from the oldest' })).toBeFocused();
  await keyboard.press('Enter');
  await expectDraft(/^तन्वी/);
  await expect(page.getByRole('link', { name: 'Tanvi Vilas Nimbalkar' })).toBeVisible();
  await keyboard.press('d');
  await expect(dialog).toContainText('Discard this draft?');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(page.getByText('Every draft has been checked')).toBeVisible();

  expect(await found('9000071002')).toMatchObject([{ officeRun: true, officeConsent: null }]);
  await expect
    .poll(() => found('9000071101'))
    .toMatchObject([
      {
        userDetails: { personalDetails: { firstName: 'Sharada' } },
        photoDetails: { photos: [{}] },
      },
    ]);
});
