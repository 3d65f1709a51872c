import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseSync } from 'oxc-parser';

const PROGRAMS = ['api', 'console', 'portal', 'shared'];

/** Tests may reach anywhere, and hold any text. */
const isForTests = (file: string) => /\.test\.tsx?$|\/testing\//.test(file);

export interface SourceFile {
  /** From the project's folder, with forward slashes. */
  file: string;
  code: string;
}

export function productSources(): SourceFile[] {
  return PROGRAMS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => path.join(folder, name).replaceAll(path.sep, '/'))
      .filter((file) => /(?<!\.d)\.tsx?$/.test(file) && !isForTests(file))
      .map((file) => ({ file, code: readFileSync(file, 'utf8') })),
  );
}

export const parse = ({ file, code }: SourceFile) => parseSync(file, code);

/** Prints what a check found, and fails if it found anything. */
export function report(problems: string[]): void {
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) process.exitCode = 1;
}
