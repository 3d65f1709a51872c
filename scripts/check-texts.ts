// A key that code names and English lacks is a type error, so `check:types` finds that one.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Language } from '#shared/domain/languages.ts';
import { productSources, report } from './source-files.ts';
import { bareStrings, translationProblems, unusedTexts, type Tree } from './text-rules.ts';

function read(language: Language): Record<string, Tree> {
  const folder = path.join('shared/i18n', language);
  return Object.fromEntries(
    readdirSync(folder).map((file) => [
      path.basename(file, '.json'),
      JSON.parse(readFileSync(path.join(folder, file), 'utf8')) as Tree,
    ]),
  );
}

const catalogues = { en: read('en'), hi: read('hi'), mr: read('mr') };
const sources = productSources();

report([
  ...translationProblems(catalogues),
  ...unusedTexts(catalogues, sources),
  ...sources.flatMap(bareStrings),
]);
