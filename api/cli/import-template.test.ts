import path from 'node:path';
import { readSheet } from 'read-excel-file/node';
import { expect, onTestFinished, test } from 'vitest';
import { withSite } from '#api/app/open-site.ts';
import { AdditionRow } from '#api/features/members/additions.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

test("the template needs no site, and has the owner's fields where there is one", async () => {
  const sobat = await createSobat();
  onTestFinished(() => sobat.close());
  async function headings(file, settings = {}) {
    expect(await sobat.run(['import', file, '--template'], settings)).toMatchObject({ code: 0 });
    return (await readSheet(path.join(sobat.folder, file)))[0];
  }
  const builtIn = await headings('plain.xlsx');

  const settings = { SECRET_KEY: newSecretKey(), DATA_DIR: path.join(sobat.folder, 'data') };
  const field = { key: 'own1', kind: 'text', names: { en: 'Guru' }, choices: [], removed: false };
  await withSite(readConfig(settings, 'live'), {}, async ({ app }) => {
    await AdditionRow.query(app.db).insert({ name: 'ownFields', items: JSON.stringify([field]) });
  });
  expect(await headings('own.xlsx', settings)).toEqual(builtIn.toSpliced(-1, 0, 'Guru'));
}, 120_000);
