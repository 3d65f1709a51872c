import { expect, test } from 'vitest';
import { cleanParagraphs, cleanText, latinDigits } from './clean.ts';

test('drops what cannot be seen and keeps joiners', () => {
  expect(cleanText('\ufeff\u200f Asha\u00a0\t\0Pa\u00adtil\ud800\r\nPune ')).toBe(
    'Asha Patil Pune',
  );
  expect(cleanText('क्\u200dष क्\u200cष')).toBe('क्\u200dष क्\u200cष');
});

test('gives one encoding to a letter', () => {
  expect(cleanText('e\u200b\u0301 \u095b')).toBe('\u00e9 \u091c\u093c');
});

test('cuts a pile of marks that would be slow to normalise', () => {
  expect(cleanText(`x${'\u0301\u0316'.repeat(500)}y`)).toHaveLength(32);
});

test('paragraphs keep their line breaks', () => {
  expect(cleanParagraphs('\n One \r\ntwo\n \n\n\nthree\n')).toBe('One\ntwo\n\nthree');
});

test('reads every Devanagari digit', () => {
  expect(latinDigits('घर ०१२३४५६७८९')).toBe('घर 0123456789');
});
