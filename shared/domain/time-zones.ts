/** "Chicago", from America/Chicago. */
export const cityOfZone = (timeZone: string) =>
  timeZone.slice(timeZone.lastIndexOf('/') + 1).replaceAll('_', ' ');

/** What clocks there are called, such as "Central Time", or its translation. */
function nameOfZone(timeZone: string, language: string): string {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'longGeneric' });
  return parts.formatToParts().find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

/** "Central Time (Chicago)". */
export function formatTimeZone(timeZone: string, language: string): string {
  try {
    return `${nameOfZone(timeZone, language)} (${cityOfZone(timeZone)})`;
  } catch {
    // An old browser may not know a zone that the server does.
    return timeZone;
  }
}
