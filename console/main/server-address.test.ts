import { expect, test } from 'vitest';
import { readServerAddress } from './server-address.ts';

test.each([
  ['vivah.example.org', 'https://vivah.example.org'],
  ['  Vivah.Example.ORG/admin/review?id=4 ', 'https://vivah.example.org'],
  ['https://vivah.example.org:8443/', 'https://vivah.example.org:8443'],
  ['vivah.example.org:80', 'https://vivah.example.org:80'],
  ['vivah.example.org/?next=https://other.example', 'https://vivah.example.org'],
  ['ｖｉｖａｈ.example.org', 'https://vivah.example.org'],
  ['localhost:3000', 'http://localhost:3000'],
  ['https://localhost:3000', 'https://localhost:3000'],
  ['http://127.0.0.1:3000/admin', 'http://127.0.0.1:3000'],
  ['[::1]:3000', 'http://[::1]:3000'],
  ['127.0.0.1.example.org', 'https://127.0.0.1.example.org'],
])('%s is the server %s', (typed, server) => {
  expect(readServerAddress(typed)).toEqual({ server });
});

test.each([
  'http://vivah.example.org',
  'HTTP://192.0.2.10:3000',
  'http://localhost.example.org',
  'http://127.0.0.1.example.org',
])('%s is refused as unencrypted', (typed) => {
  expect(readServerAddress(typed)).toEqual({ problem: 'insecure' });
});

test.each([
  '',
  'our site',
  'https://',
  'file:///C:/sobat',
  'ftp://vivah.example.org',
  'javascript:alert(1)',
  'asha@example.org',
  'http://localhost@example.org',
])('"%s" is no address', (typed) => {
  expect(readServerAddress(typed)).toEqual({ problem: 'malformed' });
});
