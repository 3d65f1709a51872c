// Uses each part of a running demo that leans on a file or a library found at run time.
import assert from 'node:assert/strict';
import { readSheet } from 'read-excel-file/node';
import type { Output } from '#shared/contracts/table.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { sampleBiodata } from '#api/documents/biodata/testing/files.ts';
import { blackShare } from '#api/documents/testing/inspect.ts';
import { samplePicture, sampleSheet } from '#api/documents/testing/sample-card.ts';
import { heicPhoto, jpeg2000Pdf, pdf, phonePhoto } from '#api/documents/testing/samples.ts';
import { createCaller, type Caller } from '#api/testing/caller.ts';

async function fetched(caller: Caller, ...request: Parameters<Caller['request']>) {
  const response = await caller.request(...request);
  assert.equal(response.status, 200, `${request[0]} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** A page's HTML, once the scripts, styles and fonts that it names have been fetched too. */
async function pageAt(visitor: Caller, address: string, headers?: Record<string, string>) {
  const html = String(await fetched(visitor, address, { headers }));
  const assets = new Set(html.match(/(\/admin)?\/assets\/[\w.-]+/g));
  assert(assets.size > 0, `${address} names no script`);
  for (const asset of assets) await fetched(visitor, asset);
  return html;
}

async function tourPages(visitor: Caller, member: Caller) {
  assert.match(await pageAt(visitor, '/'), /<h1/);
  await pageAt(visitor, '/admin');

  const home = await pageAt(visitor, '/home', { Cookie: `sobat_member=${member.token}` });
  const [first] = (await member.must('/user/getProfile')).userData;
  assert(first && home.includes(`data-profile="${first.id}"`), '/home came without its cards');
}

async function stored(member: Caller, type: 'profilePhoto' | 'document', bytes: Buffer) {
  const { status, text, data } = await member.upload(type, bytes);
  assert.equal(status, 200, text);
  const image = await fetched(member, data.url);
  assert.equal(image.toString('latin1', 8, 12), 'WEBP');
  return image;
}

async function tourUploads(member: Caller) {
  await stored(member, 'profilePhoto', await phonePhoto());
  await stored(member, 'profilePhoto', await heicPhoto());

  const card = await samplePicture(sampleSheet({ code: 'An invented code' }));
  const masked = await stored(member, 'document', card.bytes);
  assert.equal(await blackShare(masked, [...card.places.secret, ...card.places.codes]), 1);

  // One needs the fonts that come with pdf.js, the other its WebAssembly.
  await stored(member, 'document', await pdf());
  await stored(member, 'document', await jpeg2000Pdf());

  // One needs mammoth, and the other all three of Tesseract's languages.
  for (const name of ['3-hindi-table.docx', '5-marathi-photo.jpg']) {
    const { status, text, data } = await member.readBiodata(await sampleBiodata(name));
    assert.equal(status, 200, text);
    assert(data.userDetails.personalDetails?.dateOfBirth, `${name} gave no date of birth`);
  }
}

async function tourSpreadsheets(owner: Caller) {
  const workbook = await fetched(owner, '/api/admin/users/export', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ format: 'xlsx' }),
  });
  const { total } = await owner.must('/admin/users');
  assert(total > 0);
  assert.equal((await readSheet(workbook)).length, 1 + total);

  const body = new FormData();
  body.set('file', new Blob([workbook]), 'members.xlsx');
  const report = await fetched(owner, '/api/admin/import/check', { method: 'POST', body });
  const { data } = JSON.parse(String(report)) as { data: Output<'/admin/import/check'> };
  assert.equal(data.tables[0]?.rows, total);
}

export async function tourDemo(url: string) {
  const visitor = createCaller(url);
  async function signIn(path: '/user/login' | '/admin/login', mobileNumber: string) {
    const { token } = await visitor.must(path, { mobileNumber, password: DEMO_PASSWORD });
    return createCaller(url, token);
  }
  await tourPages(visitor, await signIn('/user/login', DEMO_LOGINS.man));
  await tourUploads(await signIn('/user/login', DEMO_LOGINS.needsPhotos));
  await tourSpreadsheets(await signIn('/admin/login', DEMO_LOGINS.owner));
}
