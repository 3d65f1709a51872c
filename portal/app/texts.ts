import i18next from 'i18next';
import { create } from 'zustand';
import type { Language } from '#shared/domain/languages.ts';
import { startTexts } from '#shared/ui/texts.ts';

/** A list for each language, because the files' hashed names do not compress. */
const FILES = {
  en: () => import('./text-files/en.ts'),
  hi: () => import('./text-files/hi.ts'),
  mr: () => import('./text-files/mr.ts'),
};
const filesIn = async (language: Language) => (await FILES[language]()).default;

/** Why a text file did not arrive. i18next itself would carry on with bare keys. */
export const useTextFailure = create<{ failure?: unknown }>(() => ({}));
i18next.on('failedLoading', (_language, _namespace, failure) =>
  useTextFailure.setState({ failure }),
);

/** The frame's texts. A page's own arrive with the page. */
export const startPortalTexts = (language?: Language) =>
  startTexts(filesIn, { preload: ['ui', 'portal-app'], language });
