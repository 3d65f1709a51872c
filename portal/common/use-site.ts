import { createContext, use } from 'react';
import type { Site } from '#shared/contracts/site.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { pageFacts, type PageFacts } from '#shared/pages/page-facts.ts';

type ShortWords = Partial<Record<'headline' | 'hours', { text: string; language: string } | null>>;

export interface Settings {
  /** Missing at build time, when the facts are placeholders. */
  site?: Site;
  facts: PageFacts;
  /** By the reader's language. */
  words: Record<string, ShortWords>;
  year: string;
}

export const settingsOf = (site: Site, now: number): Settings => ({
  site,
  facts: pageFacts(site),
  words: site.words,
  year: dayInIndia(now).slice(0, 4),
});

export const SettingsContext = createContext<Settings | null>(null);

/** For public pages, which are rendered at build time: print a fact, never branch on it. */
export function useFacts(): PageFacts & { year: string } {
  const settings = use(SettingsContext);
  if (!settings) throw new Error('The settings are missing.');
  return { ...settings.facts, year: settings.year };
}

/** The owners' short texts. Like the facts, they are placeholders at build time. */
export const useShortWords = (language: string) => use(SettingsContext)?.words[language] ?? {};

export function useSite(): Site {
  const site = use(SettingsContext)?.site;
  if (!site) throw new Error('A page that is rendered at build time has only useFacts().');
  return site;
}
