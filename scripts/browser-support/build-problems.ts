import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { extname, join } from 'node:path';
import { transformWithOxc } from 'vite';
import { BUILD_TARGET } from '#shared/pages/oldest-browsers.ts';
import { lacking, type Feature, type Use } from './compat-data.ts';
import { missingFromPage } from './page-features.ts';
import { missingFromScript } from './script-features.ts';
import { missingFromStyles } from './style-features.ts';

/** For a library, a file of ours or `anywhere`, the missing features that it does well without. */
export type Excuses = Record<string, Feature[]>;

const READERS: Record<string, (text: string) => Use[]> = {
  '.js': missingFromScript,
  '.css': missingFromStyles,
  '.html': missingFromPage,
};

/** The bundler knows which syntax each browser has, so it is asked whether any is left to rewrite. */
async function hasNewerSyntax(code: string): Promise<boolean> {
  const [asItIs, rewritten] = await Promise.all(
    ['esnext', BUILD_TARGET].map((target) => transformWithOxc(code, 'built.js', { target })),
  );
  return asItIs?.code !== rewritten?.code;
}

/** Names the library, or the file of ours, that a place in a built file came from. */
function originFinder(folder: string, file: string, text: string): (offset: number) => string {
  const mapFile = join(folder, `${file}.map`);
  if (!existsSync(mapFile)) return () => (extname(file) === '.html' ? 'a page' : file);
  const map = new SourceMap(JSON.parse(readFileSync(mapFile, 'utf8')) as SourceMapPayload);
  return (offset) => {
    const lines = text.slice(0, offset).split('\n');
    const entry = map.findEntry(lines.length - 1, lines.at(-1)?.length ?? 0);
    const source = 'originalSource' in entry ? entry.originalSource : file;
    return /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? source.replace(/^[./]+/, '');
  };
}

async function usesIn(folder: string, file: string) {
  const read = READERS[extname(file)];
  if (!read) return [];
  const path = join(folder, file);
  const text = readFileSync(path, 'utf8');
  const originOf = originFinder(folder, file, text);
  const uses = read(text).map(({ feature, offset }) => {
    const excerpt = text.slice(Math.max(0, offset - 60), offset + 60).replaceAll(/\s+/g, ' ');
    const detail = `${lacking(feature).join(', ')}\n  ${path}: ${excerpt}`;
    return { origin: originOf(offset), feature, detail };
  });
  return extname(file) === '.js' && (await hasNewerSyntax(text))
    ? [...uses, { origin: path, feature: 'syntax', detail: `one of ${BUILD_TARGET.join(', ')}` }]
    : uses;
}

/** Everything in these built folders that a target lacks, and each excuse that nothing needs. */
export async function buildProblems(folders: string[], excuses: Excuses): Promise<string[]> {
  const listed = Object.entries(excuses).flatMap(([origin, features]) =>
    features.map((feature) => ({ origin, feature })),
  );
  const unneeded = new Set(listed);
  const problems = new Map<string, string>();
  for (const folder of folders) {
    for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      for (const { origin, feature, detail } of await usesIn(folder, file)) {
        const excuse = listed.find(
          (given) =>
            [origin, 'anywhere'].includes(given.origin) &&
            `${feature}.`.startsWith(`${given.feature}.`),
        );
        if (excuse) unneeded.delete(excuse);
        else problems.set(`${origin} uses ${feature}`, detail);
      }
    }
  }
  return [
    ...[...problems].map(([use, detail]) => `${use}, which is missing from ${detail}`),
    ...[...unneeded].map(({ origin, feature }) => `Unneeded excuse: ${origin}, ${feature}`),
  ];
}
