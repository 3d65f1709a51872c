import { escapeMarkup } from '#api/platform/escape-markup.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { scriptJson, type PageRequest } from '#shared/pages/first-view.ts';
import { iconAddress } from '#shared/domain/icons.ts';
import { pageFacts, PLACEHOLDER_PATTERN, type Placeholder } from '#shared/pages/page-facts.ts';

/** Puts the operator's settings into a built page, in one pass, so that a setting is never read as a placeholder. */
export function fillPage(
  template: string,
  { site, language, now }: Omit<PageRequest, 'frame'>,
  origin: string,
): string {
  const { headline, hours } = site.words[language];
  const texts = {
    ...pageFacts(site),
    headline: headline?.text ?? '',
    headlineLanguage: headline?.language ?? language,
    hours: hours?.text ?? '',
    hoursLanguage: hours?.language ?? language,
    tabIcon: iconAddress('tab', site.iconVersion),
    appleIcon: iconAddress('apple', site.iconVersion),
    origin,
    year: dayInIndia(now).slice(0, 4),
  };
  return template.replace(PLACEHOLDER_PATTERN, (_match, name: Placeholder, builtIn?: string) =>
    name === 'json' ? scriptJson(site) : escapeMarkup(texts[name]) || (builtIn ?? ''),
  );
}
