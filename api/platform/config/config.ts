import path from 'node:path';
import { LEGAL_MINIMUM_AGE } from '#shared/domain/age.ts';
import { LOG_LEVELS } from '../log.ts';
import { readDatabaseUrl } from './database.ts';
import { readLegalPeriods } from './legal-periods.ts';
import { readIdentity, readOldKeys } from './identity.ts';
import { readBackups } from './backups.ts';
import { readBilling } from './billing.ts';
import { readMonitoring } from './monitoring.ts';
import { readNetwork } from './network.ts';
import { readS3 } from './s3.ts';
import { readSms } from './sms.ts';
import { readGateway } from './gateway.ts';
import { key, line, oneOf, readSetting, url, wholeNumber } from './reader.ts';
import type { Environment, Format } from './reader.ts';
import { emailAddress, readSiteDefaults } from './site.ts';

const smtpUrl = url('like smtps://user:password@host:465', ['smtp:', 'smtps:']);

/** A demo's database holds invented people and known passwords, so the two never mix. */
export type SiteKind = 'live' | 'demo';

export function readConfig(env: Environment, kind: SiteKind) {
  const get = <T>(name: string, format: Format<T>) => readSetting(env, name, format);
  const minimumAge = (name: string, legal: number) => get(name, wholeNumber(legal, 99)) ?? legal;
  const dataDir = path.resolve(get('DATA_DIR', line) ?? 'data');
  const siteDefaults = readSiteDefaults(env);

  return {
    kind,
    ...readNetwork(env),
    dataDir,
    ...readBackups(env, dataDir, kind === 'live'),
    databaseUrl: readDatabaseUrl(env),
    s3: readS3(env),
    ...readMonitoring(env),
    secretKey: get('SECRET_KEY', key) ?? null,
    oldSecretKeys: readOldKeys(env),
    identity: readIdentity(env),
    logLevel: get('LOG_LEVEL', oneOf(LOG_LEVELS)) ?? 'info',
    smtpUrl: get('SMTP_URL', smtpUrl)?.href ?? null,
    mailFrom: get('MAIL_FROM', emailAddress) ?? siteDefaults.site.supportEmail,
    gateway: readGateway(env),
    sms: readSms(env),
    ...readBilling(env),
    otpDigits: get('OTP_DIGITS', wholeNumber(4, 8)) ?? (kind === 'demo' ? 4 : 6),
    minimumAge: {
      Male: minimumAge('MIN_AGE_MALE', LEGAL_MINIMUM_AGE.Male),
      Female: minimumAge('MIN_AGE_FEMALE', LEGAL_MINIMUM_AGE.Female),
      other: minimumAge('MIN_AGE_OTHER', LEGAL_MINIMUM_AGE.other),
    },
    dailyProfilePages: get('DAILY_PROFILE_PAGES', wholeNumber(1, 10_000)) ?? 200,
    dailyContacts: get('DAILY_CONTACTS', wholeNumber(1, 10_000)) ?? 20,
    invitationsPerHour: get('INVITATIONS_PER_HOUR', wholeNumber(1, 10_000)) ?? 200,
    dailyInterests: get('DAILY_INTERESTS', wholeNumber(1, 10_000)) ?? 20,
    keepUnpaidDays: get('KEEP_UNPAID_DAYS', wholeNumber(1, 3650)) ?? 7,
    keepDeletedDays: get('KEEP_DELETED_DAYS', wholeNumber(1, 3650)) ?? 365,
    ...readLegalPeriods(env),
    ...siteDefaults,
  };
}

export type Config = ReturnType<typeof readConfig>;
