import { expect, test } from 'vitest';
import { importProblems } from './import-rules.ts';

const problemsIn = (files) =>
  importProblems(
    Object.entries(files).map(([file, code]) => ({ file, code })),
    ['koa'],
  );

test.each([
  ['api/platform/a.ts', "import { b } from '../features/b/b.ts'", 'imports point inward'],
  ['api/features/a/a.ts', "export { b } from '#api/app/b.ts'", 'imports point inward'],
  ['shared/domain/a.ts', "import type { B } from '#shared/ui/b.tsx'", 'imports point inward'],
  ['shared/ui/a.ts', "import '#portal/common/b.ts'", 'programs do not import each other'],
  ['portal/app/a.ts', "await import('#api/platform/b.ts')", 'programs do not import each other'],
  ['console/renderer/app/a.ts', "import '../../main/b.ts'", 'programs do not import each other'],
  ['api/app/a.ts', "import '#shared/ui/b.ts'", 'the API does not use shared/ui'],
  ['portal/features/a/a.ts', "import '../b/b.ts'", 'only the app layer joins features'],
  ['portal/app/a.ts', "import { contracts } from '#shared/contracts/table.ts'", 'only types'],
  ['api/features/a/a.ts', "tx.db<Row>('members')", 'a query starts at a model'],
  ['api/app/a.ts', "import 'vite/client'", 'not in dependencies'],
])('%s may not %s', (file, code, rule) => {
  expect(problemsIn({ [file]: code })).toEqual([expect.stringContaining(rule)]);
});

test("the API's features may use each other, but not in a circle", () => {
  const files = {
    'api/features/a/one.ts': "import 'koa'; import 'node:fs'; import '../b/one.ts'",
    'api/features/b/one.ts': "import '../c/one.ts'; import '#api/platform/one.ts'",
  };
  expect(problemsIn(files)).toEqual([]);
  expect(
    problemsIn({ ...files, 'api/features/c/two.ts': "import type { A } from '../a/two.ts'" }),
  ).toEqual(['api/features has a cycle: a → b → c → a']);
});
