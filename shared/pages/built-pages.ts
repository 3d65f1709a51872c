import type { Language } from '#shared/domain/languages.ts';
import type { Wording } from './page-facts.ts';

/** Complete without scripts, and the only pages that search engines may index. */
export const PUBLIC_PAGES = [
  '/',
  '/about',
  '/contact',
  '/terms',
  '/privacy_policy',
  '/refund_policy',
] as const;
export type PublicPage = (typeof PUBLIC_PAGES)[number];

/** The owners' own words decide the shape of these, so the server renders them for each request. */
export const hasLongWords = (page: string) => page === '/about' || page === '/refund_policy';

/** Where people often arrive: an empty frame that already names the scripts it will need. */
const ENTRY_PAGES = ['/auth', '/home'] as const;

/** What the service worker shows when there is no connection. */
export const OFFLINE_PAGE = '/offline';
/** The frame for every other address. */
export const ANY_PAGE = '/app';

export const BUILT_PAGES = [...PUBLIC_PAGES, ...ENTRY_PAGES, OFFLINE_PAGE, ANY_PAGE] as const;
export type BuiltPage = (typeof BUILT_PAGES)[number];

/** Where the portal's build puts a page, and the server finds it. */
export const pageFile = (language: Language, page: BuiltPage, { context }: Wording = {}) =>
  `pages/${language}/${page.slice(1) || 'index'}${context ? `.${context}` : ''}.html`;

/** The pages that speak of the fee. They are also built as a site with plans words them. */
export const namesFee = (page: BuiltPage) => ['/', '/terms', '/refund_policy'].includes(page);

export const isPublicPage = (path: string): path is PublicPage =>
  PUBLIC_PAGES.some((page) => page === path);
