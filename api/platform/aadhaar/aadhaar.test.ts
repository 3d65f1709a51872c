import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readCertificates, signerOf } from './certificates.ts';
import { readAadhaarCode } from './read-code.ts';
import { OversizedCode } from './secure-qr.ts';
import {
  asQrText,
  inflatingQr,
  inventedPayload,
  inventedSecureQr,
  inventedXmlQr,
} from './testing/invented-codes.ts';
import { createTestSigner } from './testing/test-signer.ts';

const [signer, stranger] = [createTestSigner(), createTestSigner()];
const asha = { name: 'Asha Ramesh Patil', birth: '05-06-1995', gender: 'F' };
const holder = { name: 'Asha Ramesh Patil', born: '1995-06-05', gender: 'Female' };

function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'sobat-certificates-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(folder, name), bytes);
  return folder;
}

function verifiedBy(text, certificates) {
  const signature = readAadhaarCode(text)?.signature;
  return signature && signerOf(signature, certificates)?.file;
}

test.for([null, 'V2', 'V3', 'V5', 'V12'])('layout %s gives the holder and no more', (version) => {
  expect(readAadhaarCode(inventedSecureQr(signer, { ...asha, version }))).toEqual({
    holder,
    signature: { sha256: expect.any(String), value: expect.any(String) },
  });
});

test.for([
  ['05/06/1995', '1995-06-05'],
  ['1995-06-05', '1995-06-05'],
  ['1995', '1995'],
  ['45-06-1995', null],
  ['', null],
])('a birth written %j is read as %j', ([birth, born]) => {
  expect(readAadhaarCode(inventedSecureQr(signer, { ...asha, birth }))?.holder.born).toBe(born);
});

test('the older code is read without its number, and has no signature', () => {
  expect(readAadhaarCode(inventedXmlQr('999900001111', asha))).toEqual({ holder, signature: null });
  expect(readAadhaarCode('<QPDB u="9999" n="Leo D&apos;Souza" g="M" d="01-02-1990"/>')).toEqual({
    holder: { name: "Leo D'Souza", born: '1990-02-01', gender: 'Male' },
    signature: null,
  });
  expect(readAadhaarCode('<PrintLetterBarcodeData name="Om" yob="1990"/>')?.holder).toEqual({
    name: 'Om',
    born: '1990',
    gender: null,
  });
});

test('the older code is read although its XML is broken', () => {
  const element = '<PrintLetterBarcodeData name="Leo D&#39;Souza" house="A & B <2" yob="1990"';
  for (const start of ['</?xml version="1.0"?>', '<?xml version="1.0">', '']) {
    for (const end of ['/>', '>']) {
      const read = readAadhaarCode(start + element + end);
      expect(read?.holder).toMatchObject({ name: "Leo D'Souza", born: '1990' });
    }
  }
});

test('a QDA element is read, whether or not its number is masked', () => {
  for (const number of ['xxxxxxxx1111', '999900001111']) {
    const code = `<QDA n="Asha Ramesh Patil" u="${number}" g="F" d="05-06-1995" a="1 Lane" s="AA=="/>`;
    expect(readAadhaarCode(code)).toEqual({ holder, signature: null });
  }
});

test('a code in zlib form is read, verified and capped as one in gzip form is', () => {
  const certificates = readCertificates(folderWith({ 'test.cer': signer.certificate.raw }));
  const code = asQrText(inventedPayload(signer, asha), deflateSync);
  expect(readAadhaarCode(code)?.holder).toEqual(holder);
  expect(verifiedBy(code, certificates)).toBe('test.cer');
  expect(readAadhaarCode(code.slice(0, -40))).toBeNull();
  expect(() => readAadhaarCode(asQrText(Buffer.alloc(500_000), deflateSync))).toThrow(
    OversizedCode,
  );
});

test('anything else is not an Aadhaar code', () => {
  const whole = inventedSecureQr(signer, asha);
  const others = [
    '',
    '0',
    'https://example.com',
    whole.slice(0, -40),
    '9'.repeat(8000),
    asQrText(Buffer.alloc(600, 65)),
    inventedXmlQr('1', { ...asha, name: '999900001111' }),
    `<!DOCTYPE a [<!ENTITY b "c">]>${inventedXmlQr('1', asha)}`,
  ];
  expect(others.map(readAadhaarCode)).toEqual(others.map(() => null));
  expect(() => readAadhaarCode(inflatingQr())).toThrow(OversizedCode);
});

test('certificates are read as DER or PEM, expired or not, and the one that signed is named', () => {
  const code = inventedSecureQr(signer, asha);
  expect(Date.parse(signer.certificate.validTo)).toBeLessThan(Date.parse('2021-01-01'));
  const other = { 'a.pem': stranger.certificate.toString(), 'notes.txt': 'Not a certificate' };
  const among = (files) => verifiedBy(code, readCertificates(folderWith({ ...other, ...files })));

  expect(among({ 'b.cer': signer.certificate.raw })).toBe('b.cer');
  expect(among({ 'both.PEM': other['a.pem'] + signer.certificate.toString() })).toBe('both.PEM');
  expect(among({})).toBeUndefined();
  expect(() => among({ 'bad.cer': '<html>' })).toThrow(/bad\.cer cannot be read as a certificate/);
  expect(() => readCertificates(path.join(folderWith({}), 'gone'))).toThrow(/gone: ENOENT/);
});

test('one changed byte fails the signature', () => {
  const certificates = readCertificates(folderWith({ 'test.cer': signer.certificate.raw }));
  const payload = inventedPayload(signer, asha);
  expect(verifiedBy(asQrText(payload), certificates)).toBe('test.cer');
  fc.assert(
    fc.property(fc.nat(payload.length - 1), fc.integer({ min: 1, max: 255 }), (index, flip) => {
      const changed = Buffer.from(payload);
      changed[index] ^= flip;
      expect(verifiedBy(asQrText(changed), certificates)).toBeUndefined();
    }),
    { seed: 5, numRuns: 300 },
  );
});
