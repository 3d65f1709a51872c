import sharp from 'sharp';
import { expect } from 'vitest';
import { HOUR } from '#shared/domain/calendar.ts';
import { ICON_NAMES, iconAddress, ICONS } from '#shared/domain/icons.ts';
import { staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const drawn = (width, height, shapes) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    ),
  ).png();
const box = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

async function upload(owner, image) {
  const body = new FormData();
  body.set('version', (await owner.must('/admin/site')).version);
  body.set('file', new Blob([await image.toBuffer()]), 'logo.png');
  expect((await owner.request('/api/admin/site/logo', { method: 'POST', body })).status).toBe(200);
}

const manifestIcons = async ({ visitor }) =>
  (await (await visitor.request('/manifest.webmanifest')).json()).icons;
const bytesAt = async ({ visitor }, address) =>
  Buffer.from(await (await visitor.request(address)).arrayBuffer());

/** The colour of the maskable icon's ground, and the shape and reach of what stands on it. */
async function maskable(site) {
  const { src } = (await manifestIcons(site)).find(({ purpose }) => purpose === 'maskable');
  const png = await bytesAt(site, src);
  const { width, height } = (await sharp(png).trim().toBuffer({ resolveWithObject: true })).info;
  return {
    ground: (await sharp(png).raw().toBuffer()).subarray(0, 3).toString('hex'),
    ratio: Math.round(width / height),
    diameter: Math.hypot(width, height) / 512,
  };
}

test('any logo fills the circle that a phone keeps, on a ground that shows it', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  const onBlue = box(0, 0, 600, 600, '#003399') + box(200, 250, 200, 100, '#fff');
  for (const [image, ground, ratio] of [
    [drawn(1000, 400, box(50, 20, 800, 100, '#111')), 'fdf8ef', 8],
    [drawn(300, 300, box(50, 50, 100, 100, '#fff')), '5c0f23', 1],
    [drawn(16, 16, box(2, 2, 12, 12, '#c00')), 'fdf8ef', 1],
    [drawn(600, 600, onBlue).removeAlpha(), '003399', 2],
  ]) {
    await upload(owner, image);
    const icon = await maskable(site);
    expect(icon).toMatchObject({ ground, ratio });
    expect(icon.diameter).toSatisfy((share) => share > 0.75 && share <= 0.8);
  }

  const { iconVersion } = await site.visitor.must('/site');
  for (const name of ICON_NAMES) {
    const { side } = ICONS[name];
    const icon = await sharp(await bytesAt(site, iconAddress(name, iconVersion))).metadata();
    expect(icon).toMatchObject({ format: 'png', width: side, height: side, hasAlpha: false });
  }
});

test('the icons follow the logo, and one that was stored without them gets them', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  const caching = async ({ src }) => (await site.visitor.request(src)).headers.get('Cache-Control');
  const builtIn = await manifestIcons(site);
  await upload(owner, drawn(64, 64, box(8, 8, 40, 40, '#111')));
  const [first] = await manifestIcons(site);
  expect(await caching(first)).toContain('immutable');
  await upload(owner, drawn(64, 64, box(2, 8, 60, 20, '#111')));
  expect(await caching(first)).toBe('no-cache');

  await site.app.db('site_icons').delete();
  site.passTime(HOUR);
  await site.runJobs();
  expect(await maskable(site)).toMatchObject({ ratio: 3 });

  await (
    await staffMember(site, 'owner')
  ).must('/admin/site/save', { version: 2, reset: ['logo'] });
  site.passTime(HOUR);
  await site.runJobs();
  expect(await manifestIcons(site)).toEqual(builtIn);
});
