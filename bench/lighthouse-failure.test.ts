import { expect, test } from 'vitest';
import { failureOf } from './lighthouse-failure.ts';

const URL = 'http://localhost/home';
const failureWith = (score, rest) =>
  failureOf(
    {
      finalDisplayedUrl: URL,
      categories: { performance: { score, auditRefs: [{ id: 'largest-paint', weight: 25 }] } },
      audits: { 'largest-paint': { errorMessage: 'NO_LCP' } },
      runWarnings: [],
      ...rest,
    },
    URL,
  );

test('a Lighthouse run without a score names its cause', () => {
  expect(failureWith(0)).toBeUndefined();
  expect(failureWith(null)).toContain('largest-paint: NO_LCP');
  expect(failureWith(null, { runtimeError: { code: 'NO_FCP', message: '' } })).toContain('NO_FCP');
  expect(failureWith(1, { finalDisplayedUrl: 'http://localhost/auth' })).toContain('/auth');
});
