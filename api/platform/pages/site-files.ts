import type { Site } from '#shared/contracts/site.ts';
import { PUBLIC_PAGES } from '#shared/pages/built-pages.ts';
import { ICON_PATH, iconAddress, ICONS } from '#shared/domain/icons.ts';

/** Pages are left open to crawlers, which must fetch one to read its "noindex". */
const robots = (origin: string) =>
  `User-agent: *\nAllow: ${ICON_PATH}\nDisallow: /api/\nDisallow: /dev/\n\nSitemap: ${origin}/sitemap.txt\n`;

const manifest = ({ name, iconVersion }: Site) => ({
  id: '/',
  name,
  short_name: name,
  start_url: '/home',
  scope: '/',
  display: 'standalone',
  background_color: '#fdf8ef',
  theme_color: '#5c0f23',
  icons: (['small', 'large', 'maskable'] as const).map((icon) => ({
    src: iconAddress(icon, iconVersion),
    sizes: `${ICONS[icon].side}x${ICONS[icon].side}`,
    type: 'image/png',
    purpose: icon === 'maskable' ? icon : 'any',
  })),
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
