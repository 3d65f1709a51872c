import { printTable, rounded } from './figures.ts';
import type { measureBurst } from './parts/burst.ts';
import type { measureDashboard } from './parts/dashboard.ts';
import type { measureKinds } from './parts/kinds.ts';
import type { measureMemory } from './parts/memory.ts';
import type { measurePaging } from './parts/paging.ts';
import type { measurePeer } from './parts/peer.ts';
import type { measurePlainWay } from './parts/plain-way.ts';
import type { measureStaffList } from './parts/staff-list.ts';
import type { measureThroughput } from './parts/throughput.ts';
import type { Site } from './sites.ts';

type Of<Measure extends (...args: never[]) => unknown> = Awaited<ReturnType<Measure>>;

/** What was measured on one site. */
export interface Results {
  site: Site;
  startSeconds?: number;
  kinds?: Of<typeof measureKinds>;
  paging?: Of<typeof measurePaging>;
  peer?: Of<typeof measurePeer>;
  plain?: Of<typeof measurePlainWay>;
  staffList?: Of<typeof measureStaffList>;
  dashboard?: Of<typeof measureDashboard>;
  throughput?: Of<typeof measureThroughput>;
  burst?: Of<typeof measureBurst>;
  memory?: Of<typeof measureMemory>;
}

interface Verdict {
  name: string;
  measured: number;
  target: string;
  met: boolean;
}

const atLeast = (least: number, name: string, measured: number): Verdict => ({
  name,
  measured,
  target: `at least ${least}`,
  met: measured >= least,
});
const atMost = (most: number, name: string, measured: number): Verdict => ({
  name,
  measured,
  target: `at most ${most}`,
  met: measured <= most,
});

function* verdictsOn(results: Results) {
  const { startSeconds, kinds, peer, plain, throughput, paging, burst, memory } = results;
  if (startSeconds) yield atMost(20, 'Start until ready, s', startSeconds);
  const matches = kinds?.byKind.get('matches for you');
  if (matches) yield atMost(100, 'Matches p95, ms', matches.p95);
  if (peer) yield atMost(1.5, 'Median search against Meilisearch', peer.median / peer.peerMedian);
  if (kinds && plain) {
    yield atLeast(
      100,
      'Median search, times faster than the plain way',
      plain.mix / kinds.mix.median,
    );
    const gains = [...kinds.byKind].map(([kind, { median }]) => ({
      kind,
      gain: (plain.byKind.get(kind) ?? 0) / median,
    }));
    const { kind, gain } = gains.reduce((worst, each) => (each.gain < worst.gain ? each : worst));
    yield atLeast(10, `Worst kind (${kind}), times faster than the plain way`, gain);
  }
  if (throughput)
    yield atLeast(0.3, 'Throughput against the floor', throughput.search / throughput.floor);
  if (paging)
    yield atMost(1.5, 'Page 500 against page 1', paging.deep.median / paging.first.median);
  if (burst)
    yield atMost(3, 'Search p95 in a burst against quiet', burst.busy.p95 / burst.quiet.p95);
  if (memory) {
    const { highest, rise, seconds } = memory;
    yield atMost(450, 'Highest memory, MB', highest);
    yield atMost(15, `Rise in memory over ${seconds} s, MB`, rise);
  }
}

function* verdictsOnGrowth(large: Results, small: Results) {
  const p95s = ({ kinds, staffList, dashboard }: Results) => ({
    Search: kinds?.mix.p95,
    'Staff list': staffList?.mix.p95,
    'Staff search by name': staffList?.byName.p95,
    Dashboard: dashboard?.p95,
  });
  const before = new Map(Object.entries(p95s(small)));
  for (const [name, p95] of Object.entries(p95s(large))) {
    const earlier = before.get(name);
    if (p95 && earlier)
      yield atMost(2, `${name} p95 against a tenth of the members`, p95 / earlier);
  }
}

/** Prints each target for which there are figures, and returns whether all of them were met. */
export function judge(all: Results[]): boolean {
  let allMet = true;
  for (const results of all) {
    const { engine, size, label } = results.site;
    const tenth = all.find(({ site }) => site.engine === engine && site.size * 10 === size);
    const verdicts = [...verdictsOn(results), ...(tenth ? verdictsOnGrowth(results, tenth) : [])];
    if (verdicts.length === 0) continue;
    const rows = verdicts.map(
      ({ name, measured, target, met }) =>
        [name, { measured: rounded(measured), target, result: met ? 'met' : 'MISSED' }] as const,
    );
    printTable(`Targets on ${label}`, Object.fromEntries(rows));
    allMet &&= verdicts.every(({ met }) => met);
  }
  return allMet;
}
