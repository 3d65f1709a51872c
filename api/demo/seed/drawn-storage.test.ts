import sharp from 'sharp';
import { expect, vi } from 'vitest';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { documentKey, photoKey } from '#api/features/media/model.ts';
import { fileIdOf } from '#api/features/members/file-url.ts';
import type { Caller } from '#api/testing/caller.ts';
import { uploadSample } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import type { TestSite } from '#api/testing/test-site.ts';
import { specimenOf } from './draw-file.ts';
import { readDrawnFileId } from './drawn-files.ts';
import { drawAhead, drawnStorage } from './drawn-storage.ts';
import { inventIdentity } from './people/identity.ts';
import { seedDemo } from './seed-demo.ts';
import { everyone, signInMember, signInStaff } from './testing.ts';

const idOf = (url?: string | null) => fileIdOf(url ?? '') ?? '';

async function startDemo(site: TestSite, members = 0) {
  const disk = site.app.storage;
  await seedDemo(site.app, members);
  site.app.storage = drawnStorage(site.app);
  const woman = await signInMember(site, 'woman');
  const { photoDetails } = await woman.must('/user/info');
  return {
    disk,
    woman,
    photo: photoDetails?.profilePhoto ?? '',
    document: photoDetails?.adharCard ?? '',
  };
}

async function open(caller: Caller, url: string) {
  const response = await caller.request(url);
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

test('a photo is drawn once in every size, however many ask at once', async ({ site }) => {
  const { disk, photo } = await startDemo(site);
  const man = await signInMember(site, 'man');
  const put = vi.spyOn(disk, 'put');
  const sizes = ['thumb', 'card', 'full', 'card'] as const;
  const pictures = await Promise.all(sizes.map((size) => open(man, photoAtSize(photo, size))));
  const widths = await Promise.all(
    pictures.map(async (each) => (await sharp(each).metadata()).width),
  );
  expect(widths).toEqual([96, 360, 480, 360]);
  expect(await open(man, photo)).toEqual(pictures[2]);
  expect(put).toHaveBeenCalledTimes(3);
});

test('a document opens to a reviewer, and is stored sealed', async ({ site }) => {
  const { disk, document } = await startDemo(site);
  const image = await open(await signInStaff(site, 'reviewer'), document);
  expect((await sharp(image).metadata()).format).toBe('webp');
  const key = documentKey(idOf(document));
  expect(site.app.vault.open((await disk.get(key)) ?? Buffer.of(), key)).toEqual(image);
});

test('specimens agree with their profiles, but for a few to reject', async ({ site }) => {
  await startDemo(site, 200);
  const differing: string[] = [];
  for (const member of await everyone(await signInStaff(site, 'owner'))) {
    const recipe = readDrawnFileId(idOf(member.photoDetails?.adharCard));
    const personal = member.userDetails?.personalDetails;
    if (!recipe || !personal) continue;
    const who = inventIdentity(site.app.config, recipe.serial, Date.parse(member.joinedAt));
    const card = specimenOf(who, recipe.subject).replaceAll('&#39;', "'");
    expect(card).not.toMatch(/\p{Script=Devanagari}/u);
    const name = who.script === 'latin' ? personal.fullName : who.lastName.latin;
    const born = personal.dateOfBirth.split('-').reverse().join('/');
    if (!card.includes(`${name}<`) || !card.includes(born)) differing.push(member.state);
  }
  expect(differing.toSorted()).toEqual([...Array(4).fill('pending'), ...Array(7).fill('rejected')]);
});

test('the lost bytes of a real upload are not invented', async ({ site }) => {
  const { disk, woman } = await startDemo(site);
  const url = await uploadSample(woman, 'profilePhoto');
  await open(woman, url);
  await disk.remove(photoKey(idOf(url), 'full'));
  expect((await woman.request(url)).status).toBe(404);
});

test('a deleted member is not drawn again', async ({ site }) => {
  const { woman, photo } = await startDemo(site);
  await open(woman, photo);
  await woman.must('/user/deleteUserProfile');
  await site.runJobs();
  expect(await site.app.storage.get(photoKey(idOf(photo), 'full'))).toBeNull();
});

test('a member deleted during the drawing leaves no bytes', async ({ site }) => {
  const { disk, woman, document } = await startDemo(site);
  const put = disk.put.bind(disk);
  vi.spyOn(disk, 'put').mockImplementationOnce(async (key, bytes) => {
    await woman.must('/user/deleteUserProfile');
    await site.runJobs();
    await put(key, bytes);
  });
  const key = documentKey(idOf(document));
  expect(await site.app.storage.get(key)).toBeNull();
  expect(await disk.get(key)).toBeNull();
});

test('drawing ahead covers and indexes the review queue and the first search page', async ({
  site,
}) => {
  const { disk, photo } = await startDemo(site);
  const { photoDetails } = await (await signInMember(site, 'pending')).must('/user/info');
  await drawAhead(site.app, new AbortController().signal);
  expect(await disk.get(documentKey(idOf(photoDetails?.adharCard)))).not.toBeNull();
  expect(await disk.get(photoKey(idOf(photo), 'card'))).not.toBeNull();

  await site.runJobs();
  expect(await site.app.db('picture_prints').pluck('fileId')).toEqual(
    expect.arrayContaining([idOf(photoDetails?.adharCard), idOf(photo)]),
  );
  await drawAhead(site.app, new AbortController().signal);
  expect(await site.app.db('jobs').where({ kind: 'flags.indexPictures' })).toEqual([]);
});

test('drawing ahead stops after the picture in hand', async ({ site }) => {
  const { disk } = await startDemo(site);
  const stopper = new AbortController();
  const put = vi.spyOn(disk, 'put').mockImplementation(() => Promise.resolve(stopper.abort()));
  await drawAhead(site.app, stopper.signal);
  expect(put).toHaveBeenCalledTimes(1);
});

test('drawing ahead logs a failure and leaves the demo running', async ({ site }) => {
  const { disk } = await startDemo(site);
  vi.spyOn(disk, 'put').mockRejectedValue(new Error('The disk is full'));
  await drawAhead(site.app, new AbortController().signal);
  expect(site.logs.join()).toContain('drawing ahead failed');
});
