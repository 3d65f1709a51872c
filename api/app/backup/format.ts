import { createCipheriv, createDecipheriv, createHash, hkdfSync } from 'node:crypto';
import type { TableTotals } from '#api/platform/db/read-table.ts';

// The backup format, described in docs/operator/backups.md. Every later version must read it.

export const MAGIC = 'Sobat backup\n';
export const FORMAT = 1;

/** Not sealed, so that a version or a key that will not do can be named. */
export interface Header {
  format: number;
  version: string;
  migrations: string[];
  /** Every key that the site needs. The first seals the backup. */
  keyIds: string[];
  salt: string;
}

export interface Summary {
  /** When the database was as the backup has it, in epoch milliseconds. */
  takenAt: number;
  tables: TableTotals[];
  files: number;
  /** How many files were in use, but not in the storage. */
  missingFiles: number;
  /** The numbers of the frames whose files were replaced or erased while the backup ran. */
  superseded: number[];
}

/** What a frame holds. All but `summary` begin with a line that names the file or table. */
export const KIND = { file: 1, absentFile: 2, rows: 3, summary: 4 } as const;
export type Kind = (typeof KIND)[keyof typeof KIND];

/** A frame's kind (1 byte), and the length of the rest (4). */
export const LEAD_BYTES = 5;
export const MOST_FRAME_BYTES = 128 * 1024 * 1024;
const TAG_BYTES = 16;

export function preambleOf(headerLine: string): Buffer {
  const checksum = createHash('sha256').update(headerLine).digest('hex');
  return Buffer.from(`${MAGIC}${headerLine}\n${checksum}\n`);
}

/**
 * AES-256-GCM under a key of this backup's own, which depends on its header and the salt in that.
 * A frame's number is its nonce, so none can be dropped, moved or brought from another backup.
 */
export function frameSealer(secretKey: Buffer, preamble: Buffer) {
  const salt = createHash('sha256').update(preamble).digest();
  const key = Buffer.from(hkdfSync('sha256', secretKey, salt, 'sobat backup', 32));
  function nonceOf(number: number) {
    const nonce = Buffer.alloc(12);
    nonce.writeUIntBE(number, 6, 6);
    return nonce;
  }

  return {
    seal(number: number, kind: Kind, plain: Buffer): Buffer {
      const lead = Buffer.alloc(LEAD_BYTES, kind);
      lead.writeUInt32BE(plain.length + TAG_BYTES, 1);
      const cipher = createCipheriv('aes-256-gcm', key, nonceOf(number)).setAAD(lead);
      return Buffer.concat([lead, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    },
    /** `null` if any byte is not as it was written. */
    open(number: number, lead: Buffer, sealed: Buffer): Buffer | null {
      try {
        const options = { authTagLength: TAG_BYTES };
        const cipher = createDecipheriv('aes-256-gcm', key, nonceOf(number), options)
          .setAAD(lead)
          .setAuthTag(sealed.subarray(-TAG_BYTES));
        const plain = cipher.update(sealed.subarray(0, -TAG_BYTES));
        cipher.final();
        return plain;
      } catch {
        return null;
      }
    },
  };
}
