import { mutate } from 'swr';
import type { Profile } from '#shared/contracts/records/profile.ts';
import type { Path } from '#shared/contracts/table.ts';

type ProfileList = { userData: Profile[] };

const keysOf =
  (...paths: Path[]) =>
  (key: unknown) =>
    Array.isArray(key) && paths.some((path) => path === key[0]);

// Fetching a list again would lose its later pages, and the member's place in them.
function changeLists(change: (profiles: Profile[]) => Profile[]) {
  return mutate<ProfileList>(
    keysOf('/user/getProfile', '/user/favourites', '/user/matches'),
    (list) => list && { ...list, userData: change(list.userData) },
    { revalidate: false },
  );
}

/** Changes one profile wherever it is shown. */
export async function patchProfile(id: string, patch: Partial<Profile>): Promise<void> {
  const patched = (profile: Profile) => (profile.id === id ? { ...profile, ...patch } : profile);
  const isItsPage = (key: unknown) =>
    keysOf('/user/profile')(key) && (key as [Path, { userId: string }])[1].userId === id;
  await Promise.all([
    changeLists((profiles) => profiles.map(patched)),
    mutate<Profile>(isItsPage, (profile) => profile && patched(profile), { revalidate: false }),
  ]);
}

const FORGOTTEN_WITH_A_PROFILE: Path[] = [
  '/user/profile',
  '/user/contact',
  '/user/contactViewers',
  '/user/photoRequests',
  '/user/notifications',
  '/user/visitors',
];

/** Takes a profile out of every list, and forgets whatever else may name it. */
export async function dropProfile(id: string): Promise<void> {
  await Promise.all([
    changeLists((profiles) => profiles.filter((profile) => profile.id !== id)),
    mutate(keysOf(...FORGOTTEN_WITH_A_PROFILE), undefined, { revalidate: false }),
  ]);
  void mutate(keysOf('/user/counts'));
}
