import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { readCertificates } from '#api/platform/aadhaar/certificates.ts';
import { codePicture } from '#api/platform/aadhaar/testing/code-picture.ts';
import { inventedSecureQr, inventedXmlQr } from '#api/platform/aadhaar/testing/invented-codes.ts';
import { createTestSigner } from '#api/platform/aadhaar/testing/test-signer.ts';
import { LegalHold } from '#api/features/members/legal-holds.ts';
import { man, member, PASSWORD, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';

const signer = createTestSigner();
const asha = { name: 'Asha Ramesh Patil', birth: '05-06-1999', gender: 'F', photoBytes: 20 };

async function install(site, { certificate }) {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-certificates-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, 'test.cer'), certificate.raw);
  site.app.config.identity.certificates = readCertificates(folder);
}

async function attachCode(person, text) {
  const adharCard = (await person.upload('document', await codePicture(text))).data.url;
  await person.must('/user/updateUser', { photoDetails: { adharCard, documentType: 'aadhaar' } });
}

/** Sign-ins do not outlast the weeks that pass here, so each look is a new member of staff's. */
const asStaff = async (site, call, input) => (await staffMember(site, 'owner')).must(call, input);

async function signInAgain(site, { mobileNumber }) {
  const login = { mobileNumber, password: PASSWORD };
  return site.as((await site.visitor.must('/user/login', login)).token);
}

async function wait(site, time) {
  site.passTime(time);
  await site.runJobs();
}

test('the desk compares the code with the profile, and the badge claims no more', async ({
  site,
}) => {
  const she = await member(site, 'pending');
  const reviewer = await staffMember(site, 'reviewer');
  const userId = she.id;
  const desk = () => reviewer.must('/admin/user/get', { userId });
  expect((await desk()).code).toBeNull();

  await attachCode(she, inventedXmlQr('999900001111', { ...asha, birth: '1999', gender: 'M' }));
  expect((await desk()).code).toMatchObject({
    signature: 'unsigned',
    name: 'same',
    birthDate: 'close',
    gender: 'different',
  });

  await attachCode(she, inventedSecureQr(signer, asha));
  expect((await desk()).code).toMatchObject({ signature: 'noCertificates', birthDate: 'same' });
  await install(site, createTestSigner());
  expect((await desk()).code).toMatchObject({ signature: 'noMatch', certificate: null });
  await install(site, signer);
  expect(await desk()).toMatchObject({
    member: { status: 'PENDING' },
    code: { signature: 'verified', certificate: { file: 'test.cer' } },
    checks: { document: null, signedCode: false },
  });
  expect(
    (await (await staffMember(site, 'support')).must('/admin/user/get', { userId })).code,
  ).toBeNull();
  expect(JSON.stringify((await allRows(site)).document_codes)).not.toMatch(/Asha|999900001111/);

  await reviewer.must('/admin/user/update', { userId, status: 'ACTIVE' });
  await reviewer.must('/admin/user/confirmPhone', { userId });
  const viewer = await man(site, 'active');
  const badge = async () => (await viewer.must('/user/profile', { userId })).checks;
  expect(await badge()).toEqual({
    document: 'aadhaar',
    seenAtOffice: false,
    signedCode: true,
    phone: true,
    email: false,
  });

  await reviewer.must('/admin/user/edit', {
    userId,
    version: (await desk()).member.version,
    userDetails: sampleDetails({ middleName: null }),
    reason: 'She asked',
  });
  expect((await desk()).code).toMatchObject({ name: 'close' });
  expect(await badge()).toMatchObject({ document: 'aadhaar', signedCode: false });
});

test('a document is erased 30 days after its decision, unless held or waiting', async ({
  site,
}) => {
  const she = await member(site, 'pending');
  await install(site, signer);
  await attachCode(she, inventedSecureQr(signer, asha));
  await asStaff(site, '/admin/user/update', { userId: she.id, status: 'ACTIVE' });
  const [held, rejected, undone] = [
    await member(site, 'active'),
    await member(site, 'rejected'),
    await member(site, 'pending'),
  ];
  const owner = await staffMember(site, 'owner');
  await LegalHold.query(site.app.db).insert({
    memberId: 2,
    reason: 'Police',
    staffId: 1,
    placedAt: 0,
  });
  const decision = await owner.must('/admin/user/update', { userId: undone.id, status: 'ACTIVE' });
  await owner.must('/admin/review/undo', decision);

  async function erased() {
    const reviewer = await staffMember(site, 'reviewer');
    const look = async ({ id }) => (await reviewer.must('/admin/user/get', { userId: id })).member;
    const records = await Promise.all([she, held, rejected, undone].map(look));
    return records.map(({ documentErased }) => documentErased);
  }
  await wait(site, 30 * DAY - HOUR);
  expect(await erased()).toEqual([false, false, false, false]);
  await wait(site, HOUR);
  expect(await erased()).toEqual([true, false, true, false]);
  expect(
    Object.keys(await storedFiles(site)).filter((key) => key.endsWith('.sealed')),
  ).toHaveLength(2);
  expect((await allRows(site)).document_codes).toEqual([]);
  expect(await asStaff(site, '/admin/user/get', { userId: she.id })).toMatchObject({
    member: { state: 'active', nextStep: 'done', photoDetails: { adharCard: null } },
    lastDecision: { status: 'ACTIVE' },
    changes: { document: false },
    checks: { document: 'aadhaar', signedCode: true },
  });

  await LegalHold.query(site.app.db).delete();
  await wait(site, HOUR);
  expect(await erased()).toEqual([true, true, true, false]);

  const her = await signInAgain(site, she);
  const save = (details) => her.must('/user/updateUser', { userDetails: sampleDetails(details) });
  expect(await save({ occupation: 'Teacher' })).toMatchObject({ status: 'ACTIVE' });
  const { photoDetails: asRead } = await her.must('/user/info');
  const sentBack = await her.must('/user/updateUser', { photoDetails: asRead });
  expect(sentBack).toMatchObject({ status: 'ACTIVE', documentErased: true });
  expect(await save({ lastName: 'Joshi' })).toMatchObject({
    status: null,
    nextStep: 'photos',
    userDetails: { personalDetails: { lastName: 'Joshi' } },
  });
  expect((await site.mailTo(she.email))[0].subject).toMatch(/document again/);
  const photoDetails = { adharCard: await uploadSample(her, 'document'), documentType: 'passport' };
  expect(await her.must('/user/updateUser', { photoDetails })).toMatchObject({ status: 'PENDING' });
  await asStaff(site, '/admin/user/update', { userId: she.id, status: 'ACTIVE' });
  expect((await asStaff(site, '/admin/user/get', { userId: she.id })).checks).toMatchObject({
    document: 'passport',
    signedCode: false,
  });

  const overturn = asStaff(site, '/admin/user/update', { userId: rejected.id, status: 'ACTIVE' });
  await expect(overturn).rejects.toThrow('DECISION_NOT_ALLOWED');
});
