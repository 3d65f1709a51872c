import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import {
  DEFAULT_LANGUAGE,
  isLanguage,
  LANGUAGES,
  type Language,
} from '#shared/domain/languages.ts';
import { withScriptTimeout } from './script-timeout.ts';

const STORAGE_KEY = 'sobat_lang';
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** An `import.meta.glob` of `<language>/<namespace>.json` files, with `import: 'default'`. */
type TextFiles = Record<string, () => Promise<ResourceKey>>;

type FilesIn = (language: Language) => Promise<TextFiles>;

let filesIn: FilesIn;

const namespaceOf = (path: string) => path.slice(path.lastIndexOf('/') + 1, -'.json'.length);

async function fetchTexts(language: Language, namespace: string): Promise<ResourceKey> {
  const files = await withScriptTimeout(filesIn(language));
  const [, load] =
    Object.entries(files).find(([path]) => path.endsWith(`/${language}/${namespace}.json`)) ?? [];
  if (!load) throw new Error(`There are no texts for ${language}/${namespace}.`);
  return withScriptTimeout(load());
}

const backend: BackendModule = {
  type: 'backend',
  init() {},
  read(language, namespace, done) {
    fetchTexts(language as Language, namespace).then(
      (texts) => done(null, texts),
      (error: Error) => done(error, false),
    );
  },
};

/** The server reads the cookie. The desktop app's pages can keep none, hence local storage too. */
function rememberLanguage(language: Language) {
  document.cookie = `${STORAGE_KEY}=${language}; Path=/; Max-Age=${YEAR_IN_SECONDS}; SameSite=Lax`;
  try {
    localStorage.setItem(STORAGE_KEY, language);
  } catch {
    // Storage is switched off or full; the cookie is enough in a browser.
  }
}

export function storedLanguage(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

function preferredLanguage(): Language {
  const inCookie = new RegExp(`(?:^|; )${STORAGE_KEY}=(\\w+)`).exec(document.cookie)?.[1];
  const ofBrowser = navigator.languages.map((tag) => tag.split('-')[0]);
  return [inCookie, storedLanguage(), ...ofBrowser].find(isLanguage) ?? DEFAULT_LANGUAGE;
}

export function currentLanguage(): Language {
  return isLanguage(i18next.language) ? i18next.language : DEFAULT_LANGUAGE;
}

interface TextOptions {
  /** The namespaces to fetch now, by default all. Any other comes when a component asks for it. */
  preload?: readonly string[];
  /** By default the one last chosen here, or else the browser's. */
  language?: Language;
}

/** Downloads the texts of one language. */
export async function startTexts(
  files: FilesIn,
  { preload, language = preferredLanguage() }: TextOptions = {},
): Promise<void> {
  filesIn = files;
  await i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: language,
      supportedLngs: LANGUAGES,
      // Every language is complete, and a fallback would be a second download.
      fallbackLng: false,
      ns: preload ?? [...new Set(Object.keys(await filesIn(language)).map(namespaceOf))],
      defaultNS: 'ui',
      // React escapes.
      interpolation: { escapeValue: false },
    });
  // Even the same value would have the browser work out every element's style again.
  if (!import.meta.env.SSR && document.documentElement.lang !== currentLanguage())
    document.documentElement.lang = currentLanguage();
}

/** Without a connection it rejects, and leaves the page as it is. */
export async function chooseLanguage(language: Language): Promise<void> {
  const inUse = [i18next.options.ns ?? []].flat();
  try {
    await Promise.all(inUse.map((namespace) => fetchTexts(language, namespace)));
  } catch (error) {
    if (!navigator.onLine) throw error;
    // A newer deployment has replaced this page's files.
    rememberLanguage(language);
    return location.reload();
  }
  rememberLanguage(language);
  await i18next.changeLanguage(language);
  document.documentElement.lang = language;
}
