import path from 'node:path';
import { readCertificates } from '../aadhaar/certificates.ts';
import { key, line, readSetting, wholeNumber, type Environment, type Format } from './reader.ts';

const keys: Format<Buffer[]> = {
  expected: 'keys as `sobat keys new` writes them, with commas between',
  read(value) {
    const read = value.split(',').map((each) => key.read(each.trim()));
    return read.every((each) => each !== undefined) ? read : undefined;
  },
};

export function readIdentity(env: Environment) {
  const folder = readSetting(env, 'AADHAAR_CERTIFICATES_DIR', line);
  return {
    certificates: folder ? readCertificates(path.resolve(folder)) : [],
    keepDocumentDays: readSetting(env, 'KEEP_DOCUMENT_DAYS', wholeNumber(1, 3650)) ?? 30,
  };
}

export const readOldKeys = (env: Environment) => readSetting(env, 'OLD_SECRET_KEYS', keys) ?? [];
