import { createRequire } from 'node:module';
import type {
  BrowserName,
  CompatData,
  Identifier,
  SimpleSupportStatement,
} from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '#shared/pages/oldest-browsers.ts';

// Node reads these 20 MB of JSON several times faster than a loader that compiles them.
const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** A path in MDN's compatibility data, such as `css.selectors.has`. */
export type Feature = string;

/** A feature, and where in the text it is used. */
export interface Use {
  feature: Feature;
  offset: number;
}

type Browsers = Partial<Record<BrowserName, string>>;

const TARGETS: Browsers = {
  ...OLDEST_BROWSERS,
  chrome_android: OLDEST_BROWSERS.chrome,
  safari_ios: OLDEST_BROWSERS.safari,
};

function entryOf(feature: Feature): Identifier | undefined {
  let entry = data as unknown as Identifier | undefined;
  for (const key of feature.split('.'))
    entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  return entry;
}

export const isKnown = (feature: Feature) => entryOf(feature)?.__compat !== undefined;

export const isStandard = (feature: Feature) =>
  entryOf(feature)?.__compat?.status?.standard_track === true;

export const namesUnder = (feature: Feature) =>
  Object.keys(entryOf(feature) ?? {}).filter((name) => name !== '__compat');

/** Whether a release is this version or an earlier one. "preview" is no release yet. */
const cameBy = (release: string | false | undefined, version: string) =>
  typeof release === 'string' &&
  (release.startsWith('≤') || release.localeCompare(version, 'en', { numeric: true }) <= 0);

interface Question {
  browsers?: Browsers;
  /** Vendor prefixes with which the same thing is also written. */
  prefixes?: string[];
}

/** The browsers that lack a feature. One that has it in part counts as having it. */
export function lacking(feature: Feature, { browsers = TARGETS, prefixes = [] }: Question = {}) {
  const support = entryOf(feature)?.__compat?.support;
  const holds = (statement: SimpleSupportStatement, version: string) =>
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || prefixes.includes(statement.prefix)) &&
    cameBy(statement.version_added, version) &&
    !cameBy(statement.version_removed, version);
  return Object.entries(browsers)
    .filter(([browser, version]) => {
      const statements = support?.[browser as BrowserName];
      return statements && ![statements].flat().some((statement) => holds(statement, version));
    })
    .map(([browser, version]) => `${browser} ${version}`);
}

export const isSupported = (feature: Feature, question?: Question) =>
  lacking(feature, question).length === 0;

export const placedAt = (offset: number, features: Feature[]): Use[] =>
  features.map((feature) => ({ feature, offset }));
