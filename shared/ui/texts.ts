import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import {
  DEFAULT_LANGUAGE,
  isLanguage,
  LANGUAGES,
  type Language,
} from '#shared/domain/languages.ts';

const STORAGE_KEY = 'sobat_lang';
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** An `import.meta.glob` of `<language>/<namespace>.json` files, with `import: 'default'`. */
type TextFiles = Record<string, () => Promise<ResourceKey>>;

let textFiles: TextFiles = {};

const namespaceOf = (path: string) => path.slice(path.lastIndexOf('/') + 1, -'.json'.length);

async function fetchTexts(language: string, namespace: string): Promise<ResourceKey> {
  const [, load] =
    Object.entries(textFiles).find(([path]) => path.endsWith(`/${language}/${namespace}.json`)) ??
    [];
  if (!load) throw new Error(`There are no texts for ${language}/${namespace}.`);
  return load();
}

const backend: BackendModule = {
  type: 'backend',
  init() {},
  read(language, namespace, done) {
    fetchTexts(language, namespace).then(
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

function storedLanguage(): string | null {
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

/**
 * Downloads the texts of one language: the `preload` namespaces now (all, if none are named),
 * and any other when a component first asks for it.
 */
export async function startTexts(files: TextFiles, preload?: readonly string[]): Promise<void> {
  textFiles = files;
  await i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: preferredLanguage(),
      supportedLngs: LANGUAGES,
      // Every language is complete, and a fallback would be a second download.
      fallbackLng: false,
      ns: preload ?? [...new Set(Object.keys(files).map(namespaceOf))],
      defaultNS: 'ui',
      // React escapes.
      interpolation: { escapeValue: false },
    });
  document.documentElement.lang = currentLanguage();
}

/** Rejects, and leaves the page as it is, when the language cannot be downloaded. */
export async function chooseLanguage(language: Language): Promise<void> {
  const inUse = [i18next.options.ns ?? []].flat();
  await Promise.all(inUse.map((namespace) => fetchTexts(language, namespace)));
  rememberLanguage(language);
  await i18next.changeLanguage(language);
  document.documentElement.lang = language;
}
