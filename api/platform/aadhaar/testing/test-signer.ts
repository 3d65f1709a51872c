import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

const hex = (digits: string) => Buffer.from(digits, 'hex');

function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const { length } = body;
  const size =
    length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.of(tag, ...size), body]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const SHA256_WITH_RSA = sequence(hex('06092a864886f70d01010b0500'));
const NAME = sequence(der(0x31, sequence(hex('0603550403'), der(0x0c, Buffer.from('Test only')))));
const YEAR_2020 = sequence(
  der(0x17, Buffer.from('200101000000Z')),
  der(0x17, Buffer.from('201231000000Z')),
);

/** A fresh key with a self-signed certificate, long expired. Node can read one but not write one. */
export function createTestSigner() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const signBytes = (bytes: Buffer) => sign('sha256', bytes, privateKey);
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const body = sequence(hex('020101'), SHA256_WITH_RSA, NAME, YEAR_2020, NAME, key);
  const whole = sequence(body, SHA256_WITH_RSA, der(0x03, Buffer.of(0), signBytes(body)));
  return { certificate: new X509Certificate(whole), sign: signBytes };
}

export type TestSigner = ReturnType<typeof createTestSigner>;
