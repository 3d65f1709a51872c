// The search mix against Meilisearch, which holds the same listed members and does nothing else.
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import type { WholeDetails } from '#api/demo/seed/people/details.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import { isListed } from '#api/features/members/eligibility.ts';
import { Member } from '#api/features/members/model.ts';
import { plainRowOf } from '../data/plain-table.ts';
import { printTable, spreadOf } from '../figures.ts';
import { timedRequest } from '../http.ts';
import { startMeilisearch, type Meilisearch } from '../meilisearch.ts';
import { plainSearchOf, SORT_COLUMNS } from '../plain-search.ts';
import { drawMix, KIND_NAMES, type Search } from '../searches.ts';
import { ask, checkAnswers, type Served, type Timed } from '../served-site.ts';

const MEMBERS_AT_ONCE = 50_000;

// prettier-ignore
const SETTINGS = {
  searchableAttributes: ['fullName'],
  filterableAttributes: [
    'id', 'gender', 'paidUntil', 'dateOfBirth', 'income', 'height', 'moon', 'marriageStatus',
    'religion', 'caste', 'motherTongue', 'education', 'state', 'city',
  ],
  sortableAttributes: ['approvedAt', 'activeAt', 'id'],
  // What a card shows.
  displayedAttributes: [
    'id', 'fullName', 'gender', 'dateOfBirth', 'height', 'marriageStatus', 'religion', 'caste',
    'education', 'occupation', 'income', 'city', 'photo',
  ],
  rankingRules: ['sort'],
  typoTolerance: { enabled: false },
};

/** Meilisearch has ranges only of numbers. */
const dayNumber = (day: string) => Number(day.replaceAll('-', ''));

/** Answers how many were listed. */
async function addListed({ db, site }: Served, peer: Meilisearch) {
  let listed = 0;
  for (let from = 1; from <= site.size; from += MEMBERS_AT_ONCE) {
    const members = await Member.query(db).whereBetween('id', [from, from + MEMBERS_AT_ONCE - 1]);
    const documents = members.filter(isListed).map((member) => {
      const row = plainRowOf(member, member.details as WholeDetails, moonCode(member.details));
      return { ...row, dateOfBirth: dayNumber(row.dateOfBirth) };
    });
    await peer.add(documents);
    listed += documents.length;
  }
  return listed;
}

async function askPeer(peer: Meilisearch, search: Search, now: number) {
  const { conditions, fullName } = plainSearchOf(search, now);
  const { ms, text } = await timedRequest(peer.searchUrl, {
    q: fullName,
    matchingStrategy: 'all',
    filter: conditions.map(([column, operator, value]) => {
      const compared = column === 'dateOfBirth' ? dayNumber(String(value)) : value;
      return `${column} ${operator.toUpperCase()} ${JSON.stringify(compared)}`;
    }),
    sort: [`${SORT_COLUMNS[search.sort]}:desc`, 'id:desc'],
    limit: SEARCH_PAGE_SIZE,
  });
  const { hits } = JSON.parse(text) as { hits: { id: number }[] };
  return { peerMs: ms, otherIds: hits.map(({ id }) => id) };
}

/** The two take turns, so that a change in the machine's speed falls on both. */
async function askBoth(served: Served, peer: Meilisearch, searches: Search[]) {
  const answers: (Timed & { peerMs: number })[] = [];
  for (const search of searches) {
    const answer = await ask(served, search);
    answers.push({ ...answer, ...(await askPeer(peer, search, answer.askedAt)) });
  }
  return answers;
}

function rowOf(answers: Awaited<ReturnType<typeof askBoth>>) {
  const [own, peer] = [spreadOf(answers), spreadOf(answers.map(({ peerMs }) => ({ ms: peerMs })))];
  return { ...own, peerMedian: peer.median, peerP95: peer.p95 };
}

export async function measurePeer(served: Served, samples: number) {
  const peer = await startMeilisearch();
  try {
    await peer.configure(SETTINGS);
    const listed = await addListed(served, peer);
    await askBoth(served, peer, drawMix(served.viewers, samples * 4, 'peer warm-up'));
    const answers = await askBoth(served, peer, drawMix(served.viewers, samples * 10, 'peer'));
    await checkAnswers(served, answers);

    const mix = rowOf(answers);
    const kinds = KIND_NAMES.map(
      (kind) => [kind, rowOf(answers.filter(({ search }) => search.kind === kind))] as const,
    );
    printTable(`Search on ${served.site.label} (${listed} listed) against Meilisearch, in ms`, {
      'the mix': mix,
      ...Object.fromEntries(kinds),
    });
    return mix;
  } finally {
    await peer.stop();
  }
}
