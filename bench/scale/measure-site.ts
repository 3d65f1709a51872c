import type { Options } from './options.ts';
import { measureBurst } from './parts/burst.ts';
import { measureDashboard } from './parts/dashboard.ts';
import { measureKinds, warmUp } from './parts/kinds.ts';
import { measureMemory } from './parts/memory.ts';
import { measurePaging } from './parts/paging.ts';
import { measurePeer } from './parts/peer.ts';
import { measurePlainWay } from './parts/plain-way.ts';
import { measureStaffList, signInOwner } from './parts/staff-list.ts';
import { measureThroughput } from './parts/throughput.ts';
import { withServer } from './served-site.ts';
import type { Site } from './sites.ts';
import type { Results } from './targets.ts';

/** Beyond this, Meilisearch takes many minutes to index. */
const LARGEST_FOR_PEER = 100_000;

/** Search runs on every site, the staff's pages on MySQL, and the rest on its largest site. */
export async function measureSite(site: Site, options: Options): Promise<Results> {
  const { wants, samples, seconds } = options;
  const isMysql = site.engine === 'mysql';
  const isLargest = isMysql && site.size === options.sizes.at(-1);
  const due = {
    kinds: wants('kinds'),
    peer: site.size <= LARGEST_FOR_PEER && wants('peer'),
    staff: isMysql && wants('staff'),
    paging: isLargest && wants('paging'),
    throughput: isLargest && wants('throughput'),
    burst: isLargest && wants('burst'),
    plain: isLargest && wants('plain'),
  };
  const results: Results = { site };

  if (Object.values(due).includes(true)) {
    console.log(`\nMeasuring ${site.label}`);
    await withServer(site, async (served) => {
      results.startSeconds = served.startSeconds;
      if (due.kinds || due.paging || due.burst) await warmUp(served, samples);
      if (due.kinds) results.kinds = await measureKinds(served, samples);
      if (due.peer) results.peer = await measurePeer(served, samples);
      if (due.paging) results.paging = await measurePaging(served);
      if (due.staff) {
        const token = await signInOwner(served);
        results.staffList = await measureStaffList(served, token, samples);
        results.dashboard = await measureDashboard(served, token, samples);
      }
      if (due.throughput) results.throughput = await measureThroughput(served, seconds);
      if (due.burst) results.burst = await measureBurst(served, seconds * 3);
      if (due.plain) results.plain = await measurePlainWay(served);
    });
  }
  if (isLargest && wants('memory'))
    results.memory = await measureMemory(site, options.memorySeconds);
  return results;
}
