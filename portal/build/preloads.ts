import type { Rolldown } from 'vite';
import type { Language } from '#shared/domain/languages.ts';
import type { BuiltPage } from '#shared/pages/built-pages.ts';

type Chunk = Rolldown.OutputChunk;

const LEGAL = { module: 'public/legal-pages.tsx', texts: ['portal-legal', 'portal-bureau'] };

/** What each page will ask for once its scripts run. Naming it up front saves two round trips. */
const NEEDS: Partial<Record<BuiltPage, { module: string; texts: string[] }>> = {
  '/': { module: 'public/landing-page.tsx', texts: ['portal-public'] },
  '/about': { module: 'public/about-page.tsx', texts: ['portal-bureau', 'portal-public'] },
  '/contact': { module: 'public/contact-page.tsx', texts: ['portal-bureau'] },
  '/terms': LEGAL,
  '/privacy_policy': LEGAL,
  '/refund_policy': LEGAL,
  '/auth': { module: 'auth/auth-page.tsx', texts: ['portal-auth', 'validation'] },
  '/home': {
    module: 'search/home-page.tsx',
    texts: ['portal-search', 'portal-card', 'choices'],
  },
};

/** Every language needs the Latin fonts. One that arrives early saves a second layout. */
export const fontPreloads = (files: string[]) =>
  files
    .filter((file) => /-latin-.*\.woff2$/.test(file))
    .map((file) => `<link rel="preload" as="font" href="/${file}" crossorigin>`)
    .join('');

function chunkHolding(chunks: Chunk[], module: string): Chunk {
  const chunk = chunks.find(({ moduleIds }) =>
    moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(`/${module}`)),
  );
  if (!chunk) throw new Error(`No script holds ${module}. Has it been renamed?`);
  return chunk;
}

/** The files of every script that a page needs to start, its texts included. */
export function scriptsOf(page: BuiltPage, language: Language, chunks: Chunk[]): string[] {
  const { module, texts = [] } = NEEDS[page] ?? {};
  const modules = [
    'app/main.ts',
    'app/show-portal.tsx',
    ...(module ? [module] : []),
    ...(page === '/home' ? ['app/member-bar.ts'] : []),
    ...['ui', 'portal-app', ...texts].map((namespace) => `${language}/${namespace}.json`),
  ];
  const files = new Set(modules.map((name) => chunkHolding(chunks, name).fileName));
  // A set's iterator also visits what is added on the way.
  for (const file of files) {
    for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
      files.add(imported);
  }
  return [...files];
}
