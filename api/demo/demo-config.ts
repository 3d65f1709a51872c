import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DAY, dayInIndia } from '#shared/domain/calendar.ts';
import { readConfig, type Config } from '#api/platform/config/config.ts';
import type { Environment } from '#api/platform/config/reader.ts';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { errorCode, OperatorError } from '#api/platform/operator-error.ts';

/** A real site's mail, gateways, bucket, key and address may be in the same .env. */
const REAL_SITE_ONLY =
  /^(SMTP_URL|MAIL_FROM|PHONEPE_\w+|MSG91_\w+|SECRET_KEY|OLD_SECRET_KEYS|HOST|PUBLIC_URL|TRUSTED_PROXIES|S3_\w+|DRAIN_SECONDS)$/;

const DEFAULTS = {
  LOG_LEVEL: 'warn',
  LEGAL_NAME: 'Sobat Demo Marriage Bureau',
  SUPPORT_PHONE: '+91 90000 00000',
  SUPPORT_EMAIL: 'help@example.com',
  OFFICE_ADDRESS: '1 Example Road, Pune 411001',
  GRIEVANCE_OFFICER: 'The demo owner, grievance@example.com',
  REGISTRATION_NUMBER: 'DEMO/0001',
  REGISTRATION_DATE: dayInIndia(Date.now() - 200 * DAY),
};

function keyIn(folder: string): Buffer {
  const file = path.join(folder, 'demo.key');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) writeFileSync(file, newSecretKey(), { mode: 0o600 });
    return Buffer.from(readFileSync(file, 'utf8'), 'base64');
  } catch (error) {
    throw new OperatorError(`Cannot use DATA_DIR ${folder}: ${errorCode(error)}.`);
  }
}

export function readDemoConfig(env: Environment): Config {
  const usable = Object.entries(env).filter(([name, value]) => value && !REAL_SITE_ONLY.test(name));
  const config = readConfig({ ...DEFAULTS, ...Object.fromEntries(usable) }, 'demo');
  const dataDir = path.join(config.dataDir, 'demo');
  return { ...config, dataDir, secretKey: keyIn(dataDir) };
}
