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
    otpDigits: 6,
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

test.each([
  'ssl-mode=REQUIRD',
  'ssl-mode=VERIFY_CA',
  'ssl-ca=/no/such/ca.pem',
  'useSSL=true',
  'tls=true',
  'ssl=true',
  'ssl-mode=VERIFY_IDENTITY',
])('a DATABASE_URL with ?%s is refused, not connected without TLS', (query) => {
  const read = () => readConfig({ DATABASE_URL: `mysql://a:secret@127.0.0.1/b?${query}` }, 'live');
  expect(read).toThrow('DATABASE_URL must');
  expect(read).not.toThrow('secret');
});

test.each([
  [{}, 0],
  [{ PUBLIC_URL: 'http://localhost:3000' }, 0],
  [{ PUBLIC_URL: 'http://office.example:3000', HOST: '0.0.0.0' }, 0],
  [{ PUBLIC_URL: 'https://example.com' }, 1],
  [{ PUBLIC_URL: 'https://localhost', HOST: '::1' }, 1],
  [{ PUBLIC_URL: 'http://example.com' }, 1],
  [{ PUBLIC_URL: 'https://example.com', TRUSTED_PROXIES: '0' }, 0],
  [{ PUBLIC_URL: 'https://example.com', HOST: '0.0.0.0', TRUSTED_PROXIES: '2' }, 2],
])('%j counts %i proxies', (env, proxies) => {
  expect(readConfig(env, 'live').trustedProxies).toBe(proxies);
});

test('an https site that is open to the network must count its proxies', () => {
  const env = { PUBLIC_URL: 'https://example.com', HOST: '0.0.0.0' };
  expect(() => readConfig(env, 'live')).toThrow('TRUSTED_PROXIES must be set');
});

test('PhonePe needs all of its settings, and never guesses the environment', () => {
  expect(readConfig(PHONEPE, 'live').gateway.apiUrl).toBe('https://api.phonepe.com/apis/pg');
  for (const name of Object.keys(PHONEPE)) {
    expect(() => readConfig({ ...PHONEPE, [name]: '' }, 'live')).toThrow(`${name} must be set`);
  }
});
