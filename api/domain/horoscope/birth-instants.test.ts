import { expect, test } from 'vitest';
import { birthInstants } from './birth-instants.ts';

// prettier-ignore
test.each([
  ['Indian time by default', '1995-06-05 18:30', null, ['1995-06-05T13:00Z']],
  ['winter', '1995-01-15 18:30', 'America/Chicago', ['1995-01-16T00:30Z']],
  ['the rule of its year', '1995-03-20 12:00', 'America/Chicago', ['1995-03-20T18:00Z']],
  ['a skipped hour', '1995-04-02 02:30', 'America/Chicago', ['1995-04-02T08:30Z']],
  ['just after it', '1995-04-02 03:00', 'America/Chicago', ['1995-04-02T08:00Z']],
  ['a repeated hour', '1995-10-29 01:30', 'America/Chicago', ['1995-10-29T06:30Z', '1995-10-29T07:30Z']],
  ['just after that', '1995-10-29 02:00', 'America/Chicago', ['1995-10-29T08:00Z']],
  ['no offset', '1995-01-15 12:00', 'Europe/London', ['1995-01-15T12:00Z']],
  ['an offset since changed', '1985-06-05 12:00', 'Asia/Kathmandu', ['1985-06-05T06:30Z']],
  ['half an hour behind', '1995-01-15 12:00', 'America/St_Johns', ['1995-01-15T15:30Z']],
])('%s', (_case, born, timeZone, [first, last = first]) => {
  const [day, clock] = born.split(' ');
  expect(birthInstants(day, clock, timeZone)).toEqual([first, last].map(Date.parse));
});
