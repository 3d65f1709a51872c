import { expect, test } from 'vitest';
import { aadhaarPdfPasswords, namesOnCard } from './aadhaar-password.ts';

test.each([
  [['Raj Patil'], ['RAJP1990']],
  [['Om'], ['OM1990']],
  [['A.K. Joshi'], ['A.K.1990', 'AKJO1990']],
  [['A K Joshi'], ['AKJO1990', 'A.K.1990']],
  [['D’Souza Maria'], ["D'SO1990", 'DSOU1990']],
  [
    ['Asha Ram Patil', 'Asha Patil', 'Patil Asha', ''],
    ['ASHA1990', 'PATI1990'],
  ],
])('%j gives %j', (names, passwords) => {
  expect(aadhaarPdfPasswords(names, '1990-06-05')).toEqual(passwords);
});

test.each([
  ['Revathi', null, null, 'REVA1990'],
  ['Om', null, null, 'OM1990'],
  ['K', 'Revathi', null, 'K.RE1990'],
  ['K.', null, 'Revathi', 'KREV1990'],
  ['K', 'Revathi', null, 'REVA1990'],
  ['Revathi', null, 'K', 'K.RE1990'],
  ['Revathi', 'K', 'S', 'K.S.1990'],
  ['Om', null, 'K', 'OMK.1990'],
  ['Om', 'Vilas', 'Rao', 'RAOO1990'],
])('%s %s %s opens a card whose password is %s', (firstName, middleName, lastName, password) => {
  const names = namesOnCard({ firstName, middleName, lastName });
  expect(aadhaarPdfPasswords(names, '1990-06-05')).toContain(password);
});
