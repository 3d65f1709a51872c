import { expect, test } from 'vitest';
import { bareStrings, translationProblems, unusedTexts } from './text-rules.ts';

test('a missing, blank or extra text and a changed placeholder are each found', () => {
  const en = { home: { title: 'Home', hello: 'Hello <b>{{name}}</b>' } };
  const hi = { home: { title: ' ', hello: 'नमस्ते <b>{{नाम}}</b>' } };
  const mr = { home: { hello: '<b>{{name}}</b>, नमस्कार', old: 'जुने' } };
  expect(translationProblems({ en, hi, mr })).toEqual([
    'hi lacks home:title',
    'hi changes the placeholders of home:hello',
    'mr has home:old, which English has not',
    'mr lacks home:title',
  ]);
});

test('a key is unused unless some file names it with its namespace', () => {
  const en = {
    home: { title: 'Home', days_one: 'A day', reason: { late: 'Late' }, spare: 'Spare' },
    other: { title: 'Other', full: 'Full' },
  };
  const code = "useTranslation('home'); t('title'); t('days'); t(`reason.${why}`); t('other:full')";
  const sources = [
    { file: 'a.tsx', code },
    { file: 'b.ts', code: "'spare'" },
  ];
  expect(unusedTexts({ en }, sources)).toEqual([
    'nothing uses home:spare',
    'nothing uses other:title',
  ]);
});

test.each([
  '<p>Hello</p>',
  '<>नमस्ते</>',
  "<p>{ready ? t('ready') : 'Waiting'}</p>",
  '<p>{count && `${count} found`}</p>',
  '<img alt="A photo" />',
  "<Dialog confirmLabel={'Delete'} />",
])('%s has a bare string', (code) => {
  expect(bareStrings({ file: 'a.tsx', code })).toHaveLength(1);
});

test('symbols, classes and translated text are not bare strings', () => {
  const code = `<p className="lead" title={t('title')}>{t('hello')} ·&nbsp;{count}%</p>`;
  expect(bareStrings({ file: 'a.tsx', code })).toEqual([]);
});
