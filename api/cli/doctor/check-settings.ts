import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import type { Config } from '#api/platform/config/config.ts';
import { mysqlOptions } from '#api/platform/db/mysql-options.ts';
import { PHONEPE_ENDPOINTS } from '#api/platform/phonepe/endpoints.ts';
import { isThisMachine } from '#api/platform/this-machine.ts';
import { isInDataDir, KEYS_IN_DATA_DIR } from '../key-file.ts';
import { readSettingsFile } from '#api/app/environment.ts';
import { fault, ok, warningsAmong, type Finding } from './finding.ts';
import type { Settings } from './read-settings.ts';

/** Windows has no such bits. */
const isOpenToOthers = (file: string) =>
  process.platform !== 'win32' && existsSync(file) && (statSync(file).mode & 0o006) !== 0;

/** By the settings that each depends on: one that could not be read is not judged as well. */
const RISKS: [RegExp, (config: Config) => string | false | null][] = [
  [
    /^PUBLIC_URL/,
    ({ publicUrl }) =>
      !publicUrl.startsWith('https:') &&
      'PUBLIC_URL is not an https address, so links and cookies are not safe. Set it to the address that members type.',
  ],
  [
    /^TRUSTED_PROXIES/,
    ({ publicUrl, trustedProxies }) =>
      publicUrl.startsWith('https:') &&
      trustedProxies === 0 &&
      'TRUSTED_PROXIES is 0, so all visitors share one rate limit. Set it to the number of proxies in front of Sobat.',
  ],
  [
    /^HOST/,
    ({ host, trustedProxies }) =>
      trustedProxies > 0 &&
      !isThisMachine(host) &&
      'HOST is open to the network, and whoever reaches it directly can claim any address. Let only the proxy reach PORT.',
  ],
  [
    /^OTP_DIGITS/,
    ({ otpDigits }) => otpDigits < 6 && 'Short recovery codes can be guessed. Set OTP_DIGITS to 6.',
  ],
  [
    /^SMTP_URL/,
    ({ smtpUrl }) => {
      const url = smtpUrl ? new URL(smtpUrl) : null;
      return (
        url?.protocol === 'smtp:' &&
        !isThisMachine(url.hostname) &&
        url.searchParams.get('requireTLS') === 'false' &&
        'Email and its password may travel unencrypted. Remove requireTLS=false from SMTP_URL.'
      );
    },
  ],
  [
    /^DATABASE_URL/,
    ({ databaseUrl }) =>
      databaseUrl &&
      !isThisMachine(new URL(databaseUrl).hostname) &&
      !mysqlOptions(databaseUrl).ssl?.rejectUnauthorized &&
      "Another machine on the network could pose as MySQL. Name MySQL's ca.pem in DATABASE_URL, with ?ssl-ca=.",
  ],
  [
    /^S3_/,
    ({ s3 }) =>
      s3?.endpoint.startsWith('http:') === true &&
      !isThisMachine(new URL(s3.endpoint).hostname) &&
      'Photos travel to the bucket unencrypted. Use https in S3_ENDPOINT.',
  ],
  [
    /^PHONEPE_/,
    ({ gateway }) =>
      gateway &&
      gateway.apiUrl !== PHONEPE_ENDPOINTS.production.apiUrl &&
      'Payments are pretend, yet each gives a year. Before members come, set PHONEPE_ENV to production, with no PHONEPE_URL.',
  ],
  [
    /^DATA_DIR/,
    ({ dataDir }) =>
      isOpenToOthers(dataDir) && `Other users can read DATA_DIR. Run: chmod 700 ${dataDir}`,
  ],
];

function risksOfFile(file: string, { config, asked }: Settings): Finding[] {
  const written = Object.entries(parseEnv(readSettingsFile(file)));
  // A longer "name" may be a secret key on a line of its own, and must not be printed.
  const names = written
    .filter(([name, value]) => value && /^\w{1,32}$/.test(name))
    .map(([name]) => name.toUpperCase());
  const unused = names.filter((name) => !asked.has(name));
  return warningsAmong([
    unused.length > 0 &&
      `Nothing reads ${unused.join(', ')}. Check the spelling in docs/operator/settings.md, and what else must be set with it.`,
    isOpenToOthers(file) &&
      `Other users can read the settings. Run: chmod 600 ${path.resolve(file)}`,
    names.includes('SECRET_KEY') && isInDataDir(file, config.dataDir) && KEYS_IN_DATA_DIR,
  ]);
}

export function checkSettings(settings: Settings, file: string): Finding[] {
  const { config, problems, isBad } = settings;
  return [
    ...(problems.size > 0 ? [...problems.values()].map(fault) : [ok('Every setting can be read.')]),
    ...warningsAmong(RISKS.map(([names, risk]) => !isBad(names) && risk(config))),
    ...risksOfFile(file, settings),
  ];
}
