import { median, printTable } from '../figures.ts';
import { createSearchLoad } from '../load.ts';
import { withServer, type Served } from '../served-site.ts';
import type { Site } from '../sites.ts';

const PROBE = `setInterval(() => console.error('memory', process.memoryUsage.rss()), 250).unref()`;
const FIFTHS = [0, 1, 2, 3, 4];

async function watch(served: Served, seconds: number) {
  const load = createSearchLoad(served);
  const from = served.errors.length;
  const rate = Math.round(await load(seconds));
  const sizes = served.errors
    .slice(from)
    .filter((line) => line.startsWith('memory '))
    .map((line) => Number(line.split(' ')[1]) / 1e6);

  const edge = (fifth: number) => Math.round((fifth * sizes.length) / FIFTHS.length);
  const during = (fifth: number) => sizes.slice(edge(fifth), edge(fifth + 1));
  const rows = FIFTHS.map((fifth) => {
    const row = { median: median(during(fifth)), highest: Math.max(...during(fifth)) };
    return [`to ${((fifth + 1) * seconds) / FIFTHS.length} s`, row] as const;
  });
  const title = `Memory on ${served.site.label} at ${rate} searches a second, in MB`;
  printTable(title, Object.fromEntries(rows));
  // The first fifth is for warming up.
  return { seconds, highest: Math.max(...sizes), rise: median(during(4)) - median(during(1)) };
}

/** A fresh server's resident size under full search load, in megabytes. */
export function measureMemory(site: Site, seconds: number) {
  const probe = ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`];
  return withServer(site, (served) => watch(served, seconds), probe);
}
