import { expect, test } from 'vitest';
import { readConfig } from './config.ts';

const PHONEPE = {
  PHONEPE_ENV: 'production',
  PHONEPE_CLIENT_ID: 'id',
  PHONEPE_CLIENT_SECRET: 'secret',
  PHONEPE_CLIENT_VERSION: '1',
  PHONEPE_WEBHOOK_USERNAME: 'sobat',
  PHONEPE_WEBHOOK_PASSWORD: 'hook1234',
};

test('blank settings are unset, and the defaults hold', () => {
  expect(readConfig({ PORT: ' ', DATABASE_URL: '', PHONEPE_CLIENT_ID: '' }, 'live')).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    databaseUrl: null,
    gateway: null,
    feePaise: 70_100,
    otpDigits: 4,
    minimumAge: { Male: 21, Female: 18, other: 21 },
  });
});

test.each([
  ['PORT', '70000'],
  ['PUBLIC_URL', 'example.com'],
  ['PUBLIC_URL', 'https://example.com/sobat'],
  ['DATABASE_URL', 'postgres://user:secret@db/sobat'],
  ['DATABASE_URL', 'mysql://user:secret@db'],
  ['SMTP_URL', 'mail.example.com'],
  ['SECRET_KEY', 'short'],
  ['OTP_DIGITS', '3'],
  ['MIN_AGE_MALE', '18'],
  ['FEE_RUPEES', '7.01'],
  ['SITE_NAME', 'Two\nlines'],
  ['PHONEPE_URL', 'http://gateway.example'],
])('%s=%j is refused by name, without being echoed', (name, value) => {
  const read = () => readConfig({ [name]: value }, 'live');
  expect(read).toThrow(`${name} must be`);
  expect(read).not.toThrow(`=${value}`);
  expect(read).not.toThrow('secret@');
});

test('PhonePe needs all of its settings, and never guesses the environment', () => {
  expect(readConfig(PHONEPE, 'live').gateway.apiUrl).toBe('https://api.phonepe.com/apis/pg');
  for (const name of Object.keys(PHONEPE)) {
    expect(() => readConfig({ ...PHONEPE, [name]: '' }, 'live')).toThrow(`${name} must be set`);
  }
});
