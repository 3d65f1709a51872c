import { isBuiltin } from 'node:module';
import path from 'node:path';
import { parse, type SourceFile } from './source-files.ts';

/** Each program's layers, innermost first. A layer imports only itself and those before it. */
const LAYERS: Record<string, string[]> = {
  api: [
    'domain',
    'processes',
    'documents',
    'platform',
    'migrations',
    'features',
    'demo',
    'app',
    'cli',
  ],
  portal: ['common', 'entities', 'features', 'app', 'build'],
  'console/renderer': ['common', 'entities', 'features', 'app'],
  shared: ['i18n', 'domain', 'profile', 'contracts', 'pages', 'ui'],
};
const PROGRAMS = [...Object.keys(LAYERS), 'console/main', 'console/preload'];

function placeOf(file: string) {
  const program = PROGRAMS.find((folder) => file.startsWith(`${folder}/`));
  const [layer = '', name] = file.slice((program?.length ?? 0) + 1).split('/');
  const depth = LAYERS[program ?? '']?.indexOf(layer) ?? -1;
  return { program, layer, depth, feature: layer === 'features' ? name : undefined };
}

function specifiersIn(source: SourceFile): { specifier: string; typeOnly: boolean }[] {
  const { staticImports, staticExports, dynamicImports } = parse(source).module;
  return [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      specifier: moduleRequest.value,
      typeOnly: entries.length > 0 && entries.every(({ isType }) => isType),
    })),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap(({ moduleRequest, isType }) =>
        moduleRequest ? [{ specifier: moduleRequest.value, typeOnly: isType }] : [],
      ),
    // One whose address is worked out loads something built, which is no file of the source.
    ...dynamicImports
      .filter(({ moduleRequest: { start } }) => /['"`]/.test(source.code.charAt(start)))
      .map(({ moduleRequest: { start, end } }) => ({
        specifier: source.code.slice(start + 1, end - 1),
        typeOnly: false,
      })),
  ];
}

/** The project's file that a specifier names, or `undefined` for a package. */
function resolve(file: string, specifier: string): string | undefined {
  if (specifier.startsWith('#')) return specifier.slice(1);
  return specifier.startsWith('.')
    ? path.posix.join(path.posix.dirname(file), specifier)
    : undefined;
}

function brokenRule(file: string, target: string, typeOnly: boolean): string | undefined {
  const [from, to] = [placeOf(file), placeOf(target)];
  if (from.program === to.program) {
    if (from.depth >= 0 && to.depth > from.depth) return 'imports point inward';
    const acrossFeatures = from.feature && to.feature && from.feature !== to.feature;
    return acrossFeatures && from.program !== 'api'
      ? 'only the app layer joins features'
      : undefined;
  }
  if (to.program === 'shared') {
    if (to.layer === 'ui' && from.program === 'api') return 'the API does not use shared/ui';
    const wholeTable = target === 'shared/contracts/table.ts' && !typeOnly;
    return wholeTable && from.program !== 'api'
      ? 'front ends take only types from the table'
      : undefined;
  }
  const isTheirBridge = file.startsWith('console/') && target === 'console/bridge.ts';
  return isTheirBridge || target === 'package.json'
    ? undefined
    : 'programs do not import each other';
}

function findCycle(edges: Map<string, Set<string>>, trail: string[]): string[] | undefined {
  for (const next of edges.get(trail.at(-1) ?? '') ?? []) {
    if (next === trail[0]) return [...trail, next];
    const cycle = trail.includes(next) ? undefined : findCycle(edges, [...trail, next]);
    if (cycle) return cycle;
  }
  return undefined;
}

/** They know the dialect, read databases of any age, or build their SQL from table names. */
const NAMES_TABLES = /^api\/(migrations|platform\/(db|crypto)|app\/backup|features\/tallies)\//;

const bypassesModels = ({ file, code }: SourceFile) =>
  file.startsWith('api/') && !NAMES_TABLES.test(file) && /\bdb(<.*>)?\(/.test(code);

const packageOf = (specifier: string) => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;

/** `dependencies` are the packages that an installed server has. */
export function importProblems(sources: SourceFile[], dependencies: string[]): string[] {
  const problems: string[] = [];
  const apiFeatures = new Map<string, Set<string>>();

  for (const source of sources) {
    const { file } = source;
    const from = placeOf(file);
    if (bypassesModels(source)) problems.push(`${file}: calls db(), but a query starts at a model`);
    const runsOnServer =
      from.program === 'api' || (from.program === 'shared' && from.layer !== 'ui');
    for (const { specifier, typeOnly } of specifiersIn(source)) {
      const target = resolve(file, specifier);
      if (!target) {
        const available =
          typeOnly || isBuiltin(specifier) || dependencies.includes(packageOf(specifier));
        if (runsOnServer && !available)
          problems.push(`${file}: ${specifier} is not in dependencies`);
        continue;
      }
      const rule = brokenRule(file, target, typeOnly);
      if (rule) problems.push(`${file}: imports ${target}, but ${rule}`);
      const { feature } = placeOf(target);
      if (from.program === 'api' && from.feature && feature && feature !== from.feature) {
        apiFeatures.set(
          from.feature,
          (apiFeatures.get(from.feature) ?? new Set<string>()).add(feature),
        );
      }
    }
  }

  const cycle = [...apiFeatures.keys()]
    .map((start) => findCycle(apiFeatures, [start]))
    .find(Boolean);
  return cycle ? [...problems, `api/features has a cycle: ${cycle.join(' → ')}`] : problems;
}
