import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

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
  /** A keyed hash, for secrets too short to survive a plain one. */
  digest(text: string): string;
}

const FORMAT = 1;
const HEADER_BYTES = 5;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function createVault(secretKey: Buffer): Vault {
  const derive = (use: string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', secretKey, '', `sobat ${use}`, bytes));
  const keyId = derive('key id', HEADER_BYTES - 1);
  const sealingKey = derive('sealing', 32);
  const digestKey = derive('digest', 32);
  const header = Buffer.concat([Buffer.of(FORMAT), keyId]);

  function seal(plain: Buffer, purpose: string) {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', sealingKey, nonce).setAAD(Buffer.from(purpose));
    return Buffer.concat([
      header,
      nonce,
      cipher.update(plain),
      cipher.final(),
      cipher.getAuthTag(),
    ]);
  }

  function open(sealed: Buffer, purpose: string) {
    if (!header.equals(sealed.subarray(0, HEADER_BYTES))) {
      throw new Error('These bytes were not sealed with this key.');
    }
    const textStart = HEADER_BYTES + NONCE_BYTES;
    const nonce = sealed.subarray(HEADER_BYTES, textStart);
    const cipher = createDecipheriv('aes-256-gcm', sealingKey, nonce, { authTagLength: TAG_BYTES })
      .setAAD(Buffer.from(purpose))
      .setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(sealed.subarray(textStart, -TAG_BYTES)), cipher.final()]);
  }

  return {
    keyId: keyId.toString('hex'),
    seal,
    open,
    sealText: (plain, purpose) => seal(Buffer.from(plain), purpose).toString('base64'),
    openText: (sealed, purpose) => open(Buffer.from(sealed, 'base64'), purpose).toString(),
    digest: (text) => createHmac('sha256', digestKey).update(text).digest('hex'),
  };
}
