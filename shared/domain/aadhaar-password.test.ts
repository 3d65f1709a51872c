import { expect, test } from 'vitest';
import { aadhaarPdfPasswords } from './aadhaar-password.ts';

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
