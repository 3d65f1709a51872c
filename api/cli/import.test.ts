import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import JSZip from 'jszip';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

test('import shows how it reads a file, adds the rows and photos that it can, and undoes that', async () => {
  const sobat = await createSobat({ SECRET_KEY: newSecretKey() });
  onTestFinished(() => sobat.close());
  await writeFile(
    path.join(sobat.folder, 'members.csv'),
    'Name,Sampark,DOB,Locker\nAsha Rao,9000500001,05/06/1995,7\nMeera Rao,9000500002,1/1/2020,',
  );
  const args = ['import', 'members.csv', '--column', 'Sampark=mobileNumber', '--fill', 'gender=F'];

  const dry = await sobat.run([...args, '--problems', 'correct.xlsx']);
  expect(dry.stdout).toContain('"05/06/1995" as 05 Jun 1995');
  expect(dry.stdout).toContain('D "Locker": note (NOT RECOGNISED)');
  expect(dry.stdout).toMatch(/women: 2[^]*MISSING: marriageStatus/);
  expect(dry.stdout).toContain('Wrote correct.xlsx');
  expect(dry.stdout).toMatch(/Refused \(1\): DOB: .* 18 .*\n  Row 3, Meera Rao/);
  expect(dry.stdout).toContain('Would add: 1');

  const create = { width: 200, height: 250, channels: 3, background: 'red' };
  const zip = new JSZip()
    .file('फोटो/9000500001.JPG', await sharp({ create }).jpeg().toBuffer())
    .file('9000500001 (2).jpg', 'words')
    .file('IMG_7.jpg', 'words');
  const zipped = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
  await writeFile(path.join(sobat.folder, 'photos.zip'), zipped);
  const done = await sobat.run([...args, '--photos', 'photos.zip']);
  expect(done.stdout).toMatch(/IMG_7.jpg[^]*cannot be used \(1\)[^]*Photos added: 1/);
  expect(done).toEqual({
    code: 1,
    stdout: expect.stringContaining('Added: 1'),
    stderr: expect.stringMatching(/^sobat: Rows refused: 1\.[^\n]+\n$/),
  });

  const [, id] = /--undo (\w+)/.exec(done.stdout);
  expect((await sobat.run(['import', '--undo', id])).stdout).toContain('Removed: 1');
  expect((await sobat.run(['import', '--list'])).stdout).toMatch(/members.csv.*undone 1/);
}, 120_000);
