import i18next, { type ResourceKey } from 'i18next';
import { create } from 'zustand';
import type { Language } from '#shared/domain/languages.ts';
import { startTexts } from '#shared/ui/texts.ts';

const files = import.meta.glob<ResourceKey>(
  ['../../shared/i18n/*/*.json', '!**/{api,console}-*.json'],
  { import: 'default' },
);

/** Why a text file did not arrive. i18next itself would carry on with bare keys. */
export const useTextFailure = create<{ failure?: unknown }>(() => ({}));
i18next.on('failedLoading', (_language, _namespace, failure) =>
  useTextFailure.setState({ failure }),
);

/** The frame's texts. A page's own arrive with the page. */
export const startPortalTexts = (language?: Language) =>
  startTexts(files, { preload: ['ui', 'portal-app'], language });
