import { openAsBlob } from 'node:fs';
import { opendir, stat } from 'node:fs/promises';
import path from 'node:path';
import { cleanText } from '#shared/domain/input/clean.ts';
import {
  describedFile,
  matchFolder,
  PHOTO_LIMITS,
  PHOTO_PROBLEMS,
  sendPhotos,
  takeByFigures,
  type FolderPhoto,
} from '#shared/domain/photo-folder.ts';
import {
  keptFiles,
  UnusablePick,
  ZIP_GIGABYTES,
  type PickedFile,
} from '#shared/domain/picked-files.ts';
import { addPhoto } from '#api/features/import/photos/add-photo.ts';
import { matchPhotos } from '#api/features/import/photos/match.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import type { Services } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import { say } from './terminal.ts';

const PROGRESS_EVERY = 100;
const replace = { ...PHOTO_LIMITS, gigabytes: ZIP_GIGABYTES };

/** Links are not followed. A path starts with the folder's own name, as a browser gives it. */
async function* filesIn(folder: string, shown: string): AsyncGenerator<PickedFile> {
  for await (const entry of await opendir(folder)) {
    const [file, name] = [path.join(folder, entry.name), `${shown}/${entry.name}`];
    if (entry.isDirectory()) yield* filesIn(file, name);
    if (entry.isFile())
      yield { path: name, size: (await stat(file)).size, read: () => openAsBlob(file) };
  }
}

async function filesAt(place: string): Promise<PickedFile[]> {
  const found = await stat(place).catch(() => undefined);
  if (!found) throw new OperatorError(`There is no folder or file ${place}.`);
  try {
    if (found.isDirectory()) {
      return await keptFiles(filesIn(place, path.basename(path.resolve(place))), replace.files);
    }
    // Node.js would give a blob of the wrong size.
    if (found.size >= ZIP_GIGABYTES * 2 ** 30) throw new UnusablePick('zipTooLarge');
    const { filesInZip } = await import('#shared/domain/zip-files.ts');
    return await keptFiles(filesInZip(await openAsBlob(place)), replace.files);
  } catch (error) {
    if (!(error instanceof UnusablePick)) throw error;
    throw new OperatorError(textsIn('en')(`import-problems:pick.${error.reason}`, { replace }));
  }
}

async function send(app: Services, file: PickedFile, userId: string) {
  const t = textsIn('en');
  const content = await file.read().then(
    (blob) => blob.arrayBuffer(),
    () => undefined,
  );
  if (!content) return { outcome: 'unreadable', cause: t('import-problems:damagedFile') } as const;
  try {
    const photo = { ...describedFile(file), userId, bytes: Buffer.from(content) };
    return { outcome: await addPhoto(app, 'system', photo) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === 'NOT_FOUND') return { outcome: 'noMatch' } as const;
    if (!error.code.startsWith('FILE_')) throw error;
    const cause = t(`api-errors:code.${error.code}`, { replace: error.particulars.values ?? {} });
    return { outcome: 'unreadable', cause } as const;
  }
}

function problemLines(photos: FolderPhoto[]): string[] {
  const t = textsIn('en');
  return PHOTO_PROBLEMS.flatMap((problem) => {
    const some = photos.filter(({ outcome }) => outcome === problem);
    if (some.length === 0) return [];
    const lines = some.map(({ file, members, cause }) => {
      const people = members.map((each) => `${each.profileNumber} ${each.fullName ?? ''}`);
      return `  ${cleanText([file.path, ...people, cause].filter(Boolean).join(', '))}`;
    });
    const hint = problem === 'figures' ? '. --by-figures takes them' : '';
    return [
      `${t(`import-problems:photo.${problem}`, { replace })}${hint} (${some.length}):`,
      ...lines,
      '',
    ];
  });
}

export async function importPhotos(
  app: Services,
  place: string,
  { dryRun, byFigures }: { dryRun?: true; byFigures?: true },
): Promise<void> {
  const photos = await matchFolder(await filesAt(place), (files) => matchPhotos(app, files));
  if (byFigures) takeByFigures(photos);
  const count = (wanted: string) => photos.filter(({ outcome }) => outcome === wanted).length;
  const ready = count('ready');
  let done = 0;
  function progress() {
    if (++done % PROGRESS_EVERY === 0) say(`${done} of ${ready} photos...`);
  }
  if (!dryRun) await sendPhotos(photos, (file, userId) => send(app, file, userId), progress);
  const [added, already] = [dryRun ? ready : count('added'), count('already')];
  say(
    [
      ...problemLines(photos),
      `Photos ${dryRun ? 'that would be added' : 'added'}: ${added}`,
      `Photos added before: ${already}`,
      `Files left out: ${photos.length - added - already}`,
    ].join('\n'),
  );
}
