import { createVault } from '#api/platform/crypto/vault.ts';
import type { Keys } from './archive-reader.ts';

const RIFF_LEAD_BYTES = 8;

/** A WebP file states its own length, so one that was emptied or cut short gives itself away. */
const isWholeWebp = (bytes: Buffer) =>
  /^RIFF.{4}WEBPVP8[ LX].{8}/s.test(bytes.toString('latin1', 0, 24)) &&
  bytes.readUInt32LE(4) + RIFF_LEAD_BYTES === bytes.length;

export type FileCheck = (key: string, bytes: Buffer) => boolean;

/** Says whether a stored file would open. Without a key, documents are taken on trust. */
export function createFileCheck({ secretKey, oldSecretKeys }: Keys): FileCheck {
  const vault = secretKey && createVault(secretKey, { oldKeys: oldSecretKeys });
  return (key, bytes) => {
    if (!key.startsWith('documents/')) return isWholeWebp(bytes);
    try {
      return (vault?.open(bytes, key) ?? bytes).length > 0;
    } catch {
      return false;
    }
  };
}
