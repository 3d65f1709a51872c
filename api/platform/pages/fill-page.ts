import { escapeMarkup } from '#api/platform/escape-markup.ts';
import type { Site } from '#shared/contracts/site.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { scriptJson } from '#shared/pages/first-view.ts';
import { pageFacts, PLACEHOLDER_PATTERN, type Placeholder } from '#shared/pages/page-facts.ts';

/** Puts the operator's settings into a built page, in one pass, so that a setting is never read as a placeholder. */
export function fillPage(template: string, site: Site, origin: string, now: number): string {
  const texts = { ...pageFacts(site), origin, year: dayInIndia(now).slice(0, 4) };
  return template.replace(PLACEHOLDER_PATTERN, (_match, name: Placeholder) =>
    name === 'json' ? scriptJson(site) : escapeMarkup(texts[name]),
  );
}
