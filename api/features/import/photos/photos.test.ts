import JSZip from 'jszip';
import sharp from 'sharp';
import { expect, vi } from 'vitest';
import { matchFolder } from '#shared/domain/photo-folder.ts';
import { keptFiles } from '#shared/domain/picked-files.ts';
import { filesInZip } from '#shared/domain/zip-files.ts';
import { officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { member } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { importFile, updateFrom } from '../testing.ts';

const REGISTER = `Reg No,Name,Gender,Mobile,Photo
R-1024,Gargi Tembhe,F,9000500001,
R-1024/2,ओंकार टेंभे,M,9000500001,
R-77,Reva Kirve,F,9000500003,"D:\\फोटो\\रेवा किरवे.jpg, P501"
1,Meera Zende,F,+1 469 555 0141,IMG_0042.JPG
12,Rahul Gadre,M,9000500005,same.jpg
12,Usha Kale,F,9000500006,same.jpg
2024,Suhas Bapat,M,9000500007,scan.jpg`;

const OWNERS = {
  'r1024.JPG': 'Gargi',
  'photos/R-1024 (2).JPG': 'Gargi',
  'R_01024 - Copy.jpg.jpeg': 'Gargi',
  'R-१०२४ front.png': 'Gargi',
  'Gargi 1024.jpg': 'Gargi',
  'R-1024/1.jpg': 'Gargi',
  'R-1024-2.jpg': 'ओंकार',
  '9000500001.jpg': 'several',
  '9000500001 Tembhe.jpg': 'several',
  '9000500001 Omkar.jpg': 'ओंकार',
  'गार्गी_+91 90005 00001.jpg': 'Gargi',
  'वधू/9000500001.jpg': 'Gargi',
  '9000500001 Rohan.jpg': 'noMatch',
  '+14695550141.jpg': 'Meera',
  'new/रेवा किरवे.JPEG': 'Reva',
  'p501 (1).jpg': 'Reva',
  'img_0042.jpg': 'Meera',
  'IMG_0042 (2).jpg': 'noMatch',
  'IMG_1024.jpg': 'noMatch',
  'B-1024.jpg': 'noMatch',
  'Photo (1).jpg': 'noMatch',
  'R-9999/1.jpg': 'noMatch',
  '2024/DSC_9.jpg': 'noMatch',
  '2024-01-05.jpg': 'noMatch',
  'Rahul Gadre/1.jpg': 'noMatch',
  'all/Usha Kale/photos/1 front.jpg': 'noMatch',
  'Photos/1.jpg': 'Meera',
  '1024.jpg': 'figures',
  '12.jpg': 'several',
  'Boys/12.jpg': 'Rahul',
  'Boys/R-77.jpg': 'noMatch',
  'R-77/R-1024.jpg': 'several',
  'same.jpg': 'several',
  'old/scan.jpg': 'sameName',
  'new/scan.jpg': 'sameName',
  'R-1024.pdf': 'notPhoto',
};

const matchOn = (owner) => async (files) =>
  (await owner.must('/admin/import/photos/match', { files })).matches;

test('a file goes to one person only when its name leaves no doubt', async ({ site }) => {
  const owner = await officeOwner(site);
  await importFile(site.app, REGISTER);
  async function ownersOf(paths) {
    const files = paths.map((path, size) => ({ path, size }));
    return Object.fromEntries(
      (await matchFolder(files, matchOn(owner))).map(({ file, outcome, members }) => [
        file.path,
        outcome === 'ready' ? members[0].fullName.split(' ')[0] : outcome,
      ]),
    );
  }
  expect(await ownersOf(Object.keys(OWNERS))).toEqual(OWNERS);
  expect(await ownersOf(['Bureau/1.jpg', 'Bureau/Usha/1.jpg'])).toEqual({
    'Bureau/1.jpg': 'Meera',
    'Bureau/Usha/1.jpg': 'noMatch',
  });

  await updateFrom(site.app, 'Name,Mobile,Photo\nReva Kirve,9000500003,x7.png');
  expect(await ownersOf(['X7.png', 'P501.jpg'])).toEqual({
    'X7.png': 'Reva',
    'P501.jpg': 'noMatch',
  });
});

const picture = (background) =>
  sharp({ create: { width: 200, height: 250, channels: 3, background } })
    .jpeg()
    .toBuffer();

test('a photo is added once, however often it is sent, and not to a member’s own profile', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const { importId } = await importFile(site.app, REGISTER);
  const [{ id: userId }] = (await owner.must('/admin/users', { fullName: 'Gargi' })).userData;
  async function send(path, bytes, to = userId) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ userId: to, path, size: bytes.length }))
      body.set(name, value);
    body.set('file', new Blob([bytes]), 'upload');
    const sent = await owner.request('/api/admin/import/photos/add', { method: 'POST', body });
    const { data, code } = await sent.json();
    return code ?? data.outcome;
  }
  const [red, blue] = await Promise.all(['red', 'blue'].map(picture));

  const twice = await Promise.all([send('R-1024.jpg', red), send('R-1024.jpg', red)]);
  expect(new Set(twice)).toEqual(new Set(['added', 'already']));
  expect(await send('R-1024 - Copy.jpg', red)).toBe('already');
  expect(await send('R-1024 (2).jpg', blue)).toBe('added');
  expect(await send('R-1024 (3).jpg', Buffer.from('words'))).toBe('FILE_TYPE_UNSUPPORTED');
  expect(await send('x.jpg', red, (await member(site, 'incomplete')).id)).toBe('ownAccount');
  expect(await site.app.db('files').whereNull('unusedSince')).toHaveLength(2);
  const [again] = await matchOn(owner)([{ path: 'moved/r-1024.JPG', size: red.length }]);
  expect(again.outcome).toBe('already');

  expect(await owner.must('/admin/import/undo', { importId })).toMatchObject({ removed: 7 });
  expect(await site.app.db('files')).toEqual([]);
}, 60_000);

test('a clerk stays signed in if the person is deleted while their photo is stored', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const { id: userId } = await officeProfile(site);
  vi.spyOn(site.app.storage, 'put').mockImplementationOnce(() =>
    owner.must('/admin/user/delete', { userId }),
  );
  const sent = await owner.upload(
    'profilePhoto',
    await picture('red'),
    { userId },
    '/admin/upload',
  );
  expect(sent.code).toBe('NOT_FOUND');
});

test('a ZIP gives its files without the litter, or is refused with the cause', async () => {
  const zip = new JSZip();
  const litter = ['__MACOSX/फोटो/._a.jpg', 'फोटो/Thumbs.db', 'फोटो/.DS_Store', 'desktop.ini'];
  for (const name of [...litter, 'फोटो\\रेवा.jpg', 'b.jpg']) zip.file(name, name.repeat(50));
  const bytes = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
  const open = (content, most = 2) => keptFiles(filesInZip(new Blob([content])), most);

  const files = await open(bytes);
  expect(files.map(({ path }) => path)).toEqual(['फोटो/रेवा.jpg', 'b.jpg']);
  expect(await (await files[1].read()).text()).toBe('b.jpg'.repeat(50));
  await expect(open(bytes, 1)).rejects.toThrow('tooManyFiles');
  await expect(open(bytes.subarray(0, 300))).rejects.toThrow('zipDamaged');
});
