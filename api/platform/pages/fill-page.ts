import { escapeMarkup } from '#api/platform/escape-markup.ts';
import type { Site } from '#shared/contracts/site.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { pageFacts, PLACEHOLDER_PATTERN, type Placeholder } from '#shared/pages/page-facts.ts';

/** Puts the operator's settings into a built page, in one pass, so that a setting is never read as a placeholder. */
export function fillPage(template: string, site: Site, origin: string, now: number): string {
  const texts = { ...pageFacts(site), origin, year: dayInIndia(now).slice(0, 4) };
  return template.replace(PLACEHOLDER_PATTERN, (_match, name: Placeholder) =>
    // Inside a script element entities mean nothing, and only a "<" can end it.
    name === 'json' ? JSON.stringify(site).replaceAll('<', '\\u003c') : escapeMarkup(texts[name]),
  );
}
