import { expect, test } from 'vitest';
import { compareNames } from './likeness.ts';

test.for([
  ['Asha Ramesh Patil', 'ASHA RAMESH PATIL', 'same'],
  ['Asha Ramesh Patil', 'Patil Asha Ramesh', 'same'],
  ['Asha Ramesh Patil', 'Smt. Asha Ramesh Patil', 'same'],
  ['आशा रमेश पाटील', 'Asha Ramesh Patil', 'same'],
  ['Asha Ramesh Patil', 'Aasha Ramesh Patil', 'close'],
  ['Asha Ramesh Kulkarni', 'Asha Ramesh Kulkani', 'close'],
  ['Asha Ramesh Patil', 'Asha Patil', 'close'],
  ['Asha Patil', 'Asha Ramesh Patil', 'close'],
  ['Asha Ramesh Patil', 'A. R. Patil', 'close'],
  ['आशा रमेश पाटील', 'Asha R Patil', 'close'],
  ['Asha Ramesh Patil', 'Ramesh Patil', 'different'],
  ['Asha Ramesh Patil', 'Meera Ramesh Patil', 'different'],
  ['Asha Ramesh Patil', 'Asha Ramesh Joshi', 'different'],
  ['Asha Ramesh Patil', 'Asha', 'different'],
  ['Asha Ramesh Patil', 'A R P', 'different'],
  ['Asha Patil', '', 'different'],
  ['Revathi', 'REVATHI', 'same'],
  ['K. Revathi', 'Revathi K', 'same'],
  ['Revathi', 'Revati', 'close'],
  ['Revathi', 'K. Revathi', 'close'],
  ['र. वि. पाटील', 'Ramesh Vilas Patil', 'close'],
  ['K. Ramesh', 'Ramesh', 'different'],
  ['Revathi', 'Revathi Iyer', 'different'],
  ['K. Revathi', 'S. Revathi', 'different'],
  ['Ramesh', 'Rajesh', 'different'],
  ['Anita', 'Ankita K', 'different'],
  ['K. Revathi', 'Krishnan', 'different'],
])('%s beside %j is %s', ([onProfile, onCard, verdict]) => {
  expect(compareNames(onProfile, onCard)).toBe(verdict);
});
