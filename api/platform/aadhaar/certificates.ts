import { constants, publicDecrypt, X509Certificate, type KeyObject } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { errorCode, OperatorError } from '../operator-error.ts';
import type { Signature } from './secure-qr.ts';

export interface Certificate {
  file: string;
  /** SHA-256 of the DER form, in hex. */
  fingerprint: string;
  key: KeyObject;
}

const CERTIFICATE_FILE = /^[^.].*\.(cer|crt|der|pem)$/i;
const PEM_BLOCK = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** What PKCS#1 v1.5 puts before a SHA-256 hash (RFC 8017, section 9.2). */
const SHA256_PREFIX = Buffer.from('3031300d060960864801650304020105000420', 'hex');

function parseFile(file: string): X509Certificate[] {
  try {
    const bytes = readFileSync(file);
    const blocks = bytes.toString('latin1').match(PEM_BLOCK) ?? [bytes];
    return blocks.map((block) => new X509Certificate(block));
  } catch {
    throw new OperatorError(`${file} cannot be read as a certificate in DER or PEM form.`);
  }
}

function readFile(file: string): Certificate[] {
  return parseFile(file).map(({ publicKey: key, fingerprint256 }) => {
    if (key.asymmetricKeyType !== 'rsa') throw new OperatorError(`${file} holds no RSA key.`);
    const fingerprint = fingerprint256.replaceAll(':', '').toLowerCase();
    return { file: path.basename(file), fingerprint, key };
  });
}

/** Expired ones count too: an old card was signed with the key of that time. */
export function readCertificates(folder: string): Certificate[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    throw new OperatorError(`Cannot read the certificates in ${folder}: ${errorCode(error)}.`);
  }
  const files = names.filter((name) => CERTIFICATE_FILE.test(name)).sort();
  return files.flatMap((name) => readFile(path.join(folder, name)));
}

/** The certificate whose key made the signature. None means "not verified", not "forged". */
export function signerOf({ sha256, value }: Signature, certificates: readonly Certificate[]) {
  const expected = Buffer.concat([SHA256_PREFIX, Buffer.from(sha256, 'base64')]);
  const signature = Buffer.from(value, 'base64');
  // `verify` wants the signed data itself, which is not kept.
  return certificates.find(({ key }) => {
    try {
      const padding = constants.RSA_PKCS1_PADDING;
      return publicDecrypt({ key, padding }, signature).equals(expected);
    } catch {
      return false;
    }
  });
}
