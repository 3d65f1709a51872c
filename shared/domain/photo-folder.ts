// Bringing in a folder of photos, as the console and the command both do it.
import type { PickedFile } from './picked-files.ts';

export const PHOTO_LIMITS = { files: 20_000, megabytes: 25 };
/** So many paths of this length fit in one request. */
export const MATCHED_AT_ONCE = 100;
export const LONGEST_PATH = 300;
/** As many as the server decodes at once, and one on its way. */
const SENT_AT_ONCE = 4;

const EXTENSIONS = /(?:\.(?:jpe?g|jfif|png|webp|hei[cf]|avif|gif|bmp|tiff?))+$/i;

export const stemOf = (name: string) => name.replace(EXTENSIONS, '');

/** Why a file is not brought in, in the order in which that is reported. */
// prettier-ignore
export const PHOTO_PROBLEMS = [
  'several', 'sameName', 'figures', 'noMatch', 'unreadable', 'tooLarge', 'full', 'ownAccount',
  'notPhoto',
] as const;
type PhotoOutcome = (typeof PHOTO_PROBLEMS)[number] | 'ready' | 'added' | 'already';

interface Verdict {
  outcome: PhotoOutcome;
  members: { id: string | null; profileNumber: string; fullName: string | null }[];
  byNameAlone?: boolean;
  /** The server's own words, for a file that is `unreadable`. */
  cause?: string;
}

export interface FolderPhoto extends Verdict {
  file: PickedFile;
}

/** The end of a path says whose photo it is. */
export const describedFile = ({ path, size }: PickedFile) => ({
  path: path.slice(-LONGEST_PATH),
  size,
});

const nameOf = ({ path }: PickedFile) => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

function groupedBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

function problemOf(file: PickedFile): PhotoOutcome | undefined {
  // With no extension at all, it may still be a photo.
  if (!EXTENSIONS.test(file.path) && /\.[a-z]\w{1,4}$/i.test(file.path)) return 'notPhoto';
  return file.size > PHOTO_LIMITS.megabytes * 2 ** 20 ? 'tooLarge' : undefined;
}

/** Says of each file whose it is. A person's plainest name comes first, to be their main photo. */
export async function matchFolder(
  files: PickedFile[],
  match: (files: ReturnType<typeof describedFile>[]) => Promise<Verdict[]>,
): Promise<FolderPhoto[]> {
  const order = new Intl.Collator('en', { numeric: true });
  const photos = files
    .map((file) => ({ file, stem: stemOf(nameOf(file)) }))
    .sort((one, other) => order.compare(one.stem, other.stem))
    .map(({ file }): FolderPhoto => ({ file, outcome: problemOf(file) ?? 'noMatch', members: [] }));
  const asked = photos.filter(({ outcome }) => outcome === 'noMatch');
  // A path starts with the folder that holds them all, which a ZIP file may lack.
  const root = new Set(asked.map(({ file }) => file.path.split('/')[0])).size > 1 ? 'zip/' : '';
  for (let start = 0; start < asked.length; start += MATCHED_AT_ONCE) {
    const some = asked.slice(start, start + MATCHED_AT_ONCE);
    const verdicts = await match(
      some.map(({ file }) => describedFile({ ...file, path: root + file.path })),
    );
    some.forEach((photo, at) => Object.assign(photo, verdicts[at]));
  }
  const unsure = asked.filter(({ byNameAlone }) => byNameAlone);
  for (const namesakes of groupedBy(unsure, ({ file }) => nameOf(file))) {
    for (const group of groupedBy(namesakes, ({ members }) => members[0]?.id)) {
      if (new Set(group.map(({ file }) => file.size)).size === 1) continue;
      for (const photo of group) if (photo.outcome === 'ready') photo.outcome = 'sameName';
    }
  }
  return photos;
}

/**
 * Sends the photos that are `ready`, each person's in order, and writes down how each fared. If
 * `send` throws, this stops, and the rest stay `ready` for another try.
 */
export async function sendPhotos(
  photos: FolderPhoto[],
  send: (file: PickedFile, userId: string) => Promise<Pick<Verdict, 'outcome' | 'cause'>>,
  onProgress: () => void,
): Promise<void> {
  const ready = photos.filter(({ outcome }) => outcome === 'ready');
  const people = groupedBy(ready, ({ members }) => members[0]?.id).reverse();

  async function work() {
    try {
      for (let own = people.pop(); own; own = people.pop()) {
        for (const photo of own) {
          Object.assign(photo, await send(photo.file, photo.members[0]?.id ?? ''));
          onProgress();
        }
      }
    } finally {
      people.length = 0;
    }
  }
  const workers = Array.from({ length: SENT_AT_ONCE }, work);
  await Promise.allSettled(workers);
  await Promise.all(workers);
}

/** For an owner who says that the figures in the names are those of the old numbers. */
export function takeByFigures(photos: FolderPhoto[]): void {
  for (const photo of photos) if (photo.outcome === 'figures') photo.outcome = 'ready';
}
