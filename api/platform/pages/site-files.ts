import type { Site } from '#shared/contracts/site.ts';
import { iconFile, ICON_SIZES, PUBLIC_PAGES } from '#shared/pages/built-pages.ts';

/** Pages are left open to crawlers, which must fetch one to read its "noindex". */
const robots = (origin: string) =>
  `User-agent: *\nDisallow: /api/\nDisallow: /dev/\n\nSitemap: ${origin}/sitemap.txt\n`;

const manifest = ({ name }: Site) => ({
  id: '/',
  name,
  short_name: name,
  start_url: '/home',
  scope: '/',
  display: 'standalone',
  background_color: '#fdf8ef',
  theme_color: '#5c0f23',
  icons: ICON_SIZES.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `/${iconFile(size)}`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
});

type SiteFile = (site: Site, origin: string) => { type: string; body: string };

/** The files that are written from the settings, by path. */
export const SITE_FILES = new Map<string, SiteFile>([
  ['/robots.txt', (_site, origin) => ({ type: 'text', body: robots(origin) })],
  [
    '/sitemap.txt',
    (_site, origin) => ({
      type: 'text',
      body: PUBLIC_PAGES.map((page) => `${origin}${page}\n`).join(''),
    }),
  ],
  [
    '/manifest.webmanifest',
    (site) => ({ type: 'application/manifest+json', body: JSON.stringify(manifest(site)) }),
  ],
]);
