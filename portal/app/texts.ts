import type { ResourceKey } from 'i18next';
import type { Language } from '#shared/domain/languages.ts';
import { startTexts } from '#shared/ui/texts.ts';

const files = import.meta.glob<ResourceKey>(
  [
    '../../shared/i18n/*/portal-*.json',
    '../../shared/i18n/*/{ui,choices,fields,profile,review,validation}.json',
  ],
  { import: 'default' },
);

/** The frame's texts. A page's own arrive with the page. */
export const startPortalTexts = (language?: Language) =>
  startTexts(files, { preload: ['ui', 'portal-app'], language });
