import { expect, test } from 'vitest';
import { contactsInText } from './contacts-in-text.ts';

test.for([
  ['Call 9000012345 after six', 'phone', '9000012345'],
  ['call +91 90000-12345.', 'phone', '+91 90000-12345'],
  ['संपर्क ९०००० १२३४५', 'phone', '90000 12345'],
  ['9 0 0 0 0 1 2 3 4 5', 'phone', '9 0 0 0 0 1 2 3 4 5'],
  ['90.00.01.23.45', 'phone', '90.00.01.23.45'],
  ['9oooo12345', 'phone', '9000012345'],
  ['９００００１２３４５', 'phone', '9000012345'],
  ['nine zero zero zero zero 12345', 'phone', '9 0 0 0 0 12345'],
  ['नऊ शून्य शून्य शून्य शून्य एक दोन तीन चार पाच', 'phone', '9 0 0 0 0 1 2 3 4 5'],
  ['born 1995, 90000 12345', 'phone', '1995, 90000 12345'],
  ['office 020-20001234', 'phone', '020-20001234'],
  ['+1 202 555 0100', 'phone', '+1 202 555 0100'],
  ['+1 202 555 0100, 6 to 9', 'phone', '+1 202 555 0100, 6'],
  ['ring 0044 7700 900123', 'phone', '0044 7700 900123'],
  ['cell (469) 555-0142', 'phone', '469) 555-0142'],
  ['cell 4695550142', 'phone', '4695550142'],
  ['on 0491 570 156', 'phone', '0491 570 156'],
  ['see https://example.com/me now', 'link', 'https://example.com/me'],
  ['wa.me/919000012345', 'link', 'wa.me/919000012345'],
  ['I write at Example.com', 'link', 'example.com'],
  ['example dot com', 'link', 'example dot com'],
  ['write to asha@example.com', 'link', 'asha@example.com'],
  ['pay asha@okaxis', 'link', 'asha@okaxis'],
  ['find me @asha_example', 'link', '@asha_example'],
  ['Insta: asha_example', 'link', 'insta: asha_example'],
])('%j holds a %s', ([typed, kind, text]) => {
  expect(contactsInText(typed)).toEqual([{ kind, text }]);
});

test.for([
  'B.Com, M.Com, B.Tech and ASP.NET',
  'B.Com/M.Com or ASP.NET/Java',
  'Engineer @Infosys, earlier analyst@TCS',
  'I live in Pune.In my free time I sing',
  '600000-1000000',
  '60000 - 80000 a month',
  '7,00,000-9,00,000',
  '$200,000 - 250,000',
  'Born 09-06-1995 10:30, PIN 411001',
  'Studied 2012-2016, 2016-2018',
  'एक भाऊ, दोन बहिणी',
  '5.4 to 5.10, 60-75 kg',
])('%j holds neither', (typed) => {
  expect(contactsInText(typed)).toEqual([]);
});
