import { mutate, SWRConfig } from 'swr';
import type { Profile, Relationship } from '#shared/contracts/records/profile.ts';
import type { Path } from '#shared/contracts/table.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { refreshInbox } from '#portal/entities/interest/inbox-calls.ts';

/** Every cached answer that lists other members, with the field that holds its rows. */
const LISTS = {
  '/user/getProfile': 'userData',
  '/user/matches': 'userData',
  '/user/notInterested': 'userData',
  '/user/favourites': 'userData',
  '/user/interests': 'interests',
  '/user/conversations': 'conversations',
  '/user/visitors': 'visitors',
  '/user/notifications': 'notifications',
  '/user/photoRequests': 'requests',
  '/user/contactViewers': 'viewers',
} satisfies Partial<Record<Path, string>>;

/** Every cached answer about the one member in its `userId`. */
const PAGES: Path[] = [
  '/user/profile',
  '/user/contact',
  '/user/compatibility',
  '/user/interests/with',
  '/user/messages',
];

interface Row {
  id?: string | null;
  profile?: Profile | null;
  from?: Profile | null;
}

const memberIn = (row: Row) => (row.profile ?? row.from ?? row).id;

/** A change to an entry makes SWR drop its answer on the way, so those are asked for again. */
function cached<Data>(path: string, userId?: string) {
  const { cache } = SWRConfig.defaultValue;
  return [...cache.keys()].flatMap((key) => {
    const state = cache.get(key) as { _k?: unknown; data?: Data; isValidating?: boolean };
    const [called, input] = Array.isArray(state._k)
      ? (state._k as [Path, { userId?: string }?])
      : [];
    if (called !== path || state.data === undefined || (userId && input?.userId !== userId))
      return [];
    const replace = (data: Data | undefined, revalidate = state.isValidating === true) =>
      mutate(key, data, { revalidate });
    return { data: state.data, replace };
  });
}

// Fetching a list again would lose its later pages, and the member's place in them.
function changeLists(change: (row: Row) => Row | undefined) {
  const changes = Object.entries(LISTS).flatMap(([path, field]) =>
    cached<Record<string, Row[]>>(path).flatMap(({ data, replace }) => {
      const before = data[field] ?? [];
      const after = before.map(change);
      if (after.every((row, index) => row === before[index])) return [];
      return replace({ ...data, [field]: after.filter((row) => row !== undefined) });
    }),
  );
  return Promise.all(changes);
}

/** The same object if it has all of `patch` already, so that nothing is drawn again. */
function patched<Shown extends object>(shown: Shown, patch: Partial<Profile>): Shown {
  const after = { ...shown, ...patch };
  return JSON.stringify(after) === JSON.stringify(shown) ? shown : after;
}

/** Changes one profile wherever it is shown, after this page has changed it on the server. */
export async function patchProfile(id: string, patch: Partial<Profile>): Promise<void> {
  // An answer that is on its way would undo it.
  void refreshCalls('/user/relationships');
  await Promise.all([
    changeLists((row) => (row.id === id && 'userDetails' in row ? patched(row, patch) : row)),
    ...cached<Profile>('/user/profile', id).map(({ data, replace }) =>
      replace(patched(data, patch)),
    ),
  ]);
}

/** Takes members out of every list. A page about one of them is emptied, and asks again. */
export async function dropProfiles(...ids: string[]): Promise<void> {
  const pages = ids.flatMap((id) => PAGES.flatMap((path) => cached(path, id)));
  await Promise.all([
    changeLists((row) => (ids.includes(memberIn(row) ?? '') ? undefined : row)),
    ...pages.map(({ replace }) => replace(undefined, true)),
  ]);
}

const photoOf = ({ photoDetails }: Relationship) => photoDetails?.profilePhoto;

/** Brings every cached list and page in line with what the server says of the members `asked`. */
export async function applyRelationships(
  asked: string[],
  relationships: Relationship[],
): Promise<void> {
  const byId = new Map(relationships.map((relationship) => [relationship.id, relationship]));
  const gone = asked.filter((id) => !byId.has(id));
  await dropProfiles(...gone);
  if (gone.length > 0) void refreshInbox();

  await changeLists((row) => {
    const relationship = 'userDetails' in row ? byId.get(row.id ?? '') : undefined;
    return relationship ? patched(row, relationship) : row;
  });
  for (const { data: page, replace } of cached<Profile>('/user/profile')) {
    const relationship = byId.get(page.id);
    if (!relationship) continue;
    // A page has more photos than a card, so other photos mean asking for it again.
    const samePhotos = photoOf(relationship) === photoOf(page);
    const after = patched(
      page,
      samePhotos ? { ...relationship, photoDetails: page.photoDetails } : relationship,
    );
    if (after !== page) await replace(after, samePhotos ? undefined : true);
  }
}
