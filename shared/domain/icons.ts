/** Each icon's side in pixels, and the file of the portal's build that a site with no logo uses. */
export const ICONS = {
  tab: { side: 96, builtIn: '/icon.svg' },
  apple: { side: 180, builtIn: '/icon-192.png' },
  small: { side: 192, builtIn: '/icon-192.png' },
  large: { side: 512, builtIn: '/icon-512.png' },
  maskable: { side: 512, builtIn: '/icon-512.png' },
} as const;
export type IconName = keyof typeof ICONS;
export const ICON_NAMES = Object.keys(ICONS) as IconName[];

export const ICON_PATH = '/api/site/icon';

/** A new logo has new addresses, so no cache and no installed app keeps the old one. */
export const iconAddress = (name: IconName, version: string | null) =>
  version ? `${ICON_PATH}?name=${name}&v=${version}` : ICONS[name].builtIn;
