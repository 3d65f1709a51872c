import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { hmac, lastingDigests, type LastingDigests } from './lasting-digests.ts';

/**
 * Sealed bytes are: format (1 byte), key id (4), nonce (12), AES-256-GCM ciphertext, tag (16).
 * `purpose` is authenticated, so sealed bytes cannot be moved to another row or file.
 */
export interface Vault {
  /** Tells keys apart without giving anything of them away. */
  keyId: string;
  seal(plain: Buffer, purpose: string): Buffer;
  open(sealed: Buffer, purpose: string): Buffer;
  sealText(plain: string, purpose: string): string;
  openText(sealed: string, purpose: string): string;
  /** Whether the present key sealed these bytes, and not an old one. */
  isCurrent(sealed: Buffer): boolean;
  /** A keyed hash, for secrets too short to survive a plain one. It changes with the key. */
  digest(text: string): string;
  lasting: LastingDigests;
}

interface Past {
  /** What these sealed can still be opened. */
  oldKeys?: readonly Buffer[];
  /** The digest key of each earlier key, first to last. */
  earlierDigestKeys?: readonly Buffer[];
}

const FORMAT = 1;
const HEADER_BYTES = 5;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const derive = (secretKey: Buffer, use: string, bytes: number) =>
  Buffer.from(hkdfSync('sha256', secretKey, '', `sobat ${use}`, bytes));

export const keyIdOf = (secretKey: Buffer) =>
  derive(secretKey, 'key id', HEADER_BYTES - 1).toString('hex');
export const digestKeyOf = (secretKey: Buffer) => derive(secretKey, 'digest', 32);

const headerOf = (keyId: string) => Buffer.concat([Buffer.of(FORMAT), Buffer.from(keyId, 'hex')]);

/** How every text that this key has sealed begins. */
export const sealedTextStart = (keyId: string) => headerOf(keyId).toString('base64').slice(0, 6);

const sealerOf = (secretKey: Buffer) => ({
  header: headerOf(keyIdOf(secretKey)),
  key: derive(secretKey, 'sealing', 32),
});

export function createVault(secretKey: Buffer, past: Past = {}): Vault {
  const { oldKeys = [], earlierDigestKeys = [] } = past;
  const current = sealerOf(secretKey);
  const sealers = [current, ...oldKeys.map(sealerOf)];
  const digestKey = digestKeyOf(secretKey);
  const sealerFor = (sealed: Buffer) =>
    sealers.find(({ header }) => header.equals(sealed.subarray(0, HEADER_BYTES)));

  function seal(plain: Buffer, purpose: string) {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', current.key, nonce).setAAD(Buffer.from(purpose));
    return Buffer.concat([
      current.header,
      nonce,
      cipher.update(plain),
      cipher.final(),
      cipher.getAuthTag(),
    ]);
  }

  function open(sealed: Buffer, purpose: string) {
    const key = sealerFor(sealed)?.key;
    if (!key) throw new Error('These bytes were not sealed with this key.');
    const textStart = HEADER_BYTES + NONCE_BYTES;
    const nonce = sealed.subarray(HEADER_BYTES, textStart);
    const cipher = createDecipheriv('aes-256-gcm', key, nonce, { authTagLength: TAG_BYTES })
      .setAAD(Buffer.from(purpose))
      .setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(sealed.subarray(textStart, -TAG_BYTES)), cipher.final()]);
  }

  return {
    keyId: keyIdOf(secretKey),
    seal,
    open,
    sealText: (plain, purpose) => seal(Buffer.from(plain), purpose).toString('base64'),
    openText: (sealed, purpose) => open(Buffer.from(sealed, 'base64'), purpose).toString(),
    isCurrent: (sealed) => sealerFor(sealed) === current,
    digest: (text) => hmac(text, digestKey),
    lasting: lastingDigests([...earlierDigestKeys, digestKey]),
  };
}
