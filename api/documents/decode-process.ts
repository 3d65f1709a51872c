// The entry of the child process in which strangers' files are decoded, one at a time.
import sharp from 'sharp';
import { LEAST_PHOTO_SIDE } from '#shared/domain/uploads.ts';
import type { Contents } from './biodata/decode-biodata.ts';
import { blackOutAreas, maskDocument, maskIfCard } from './documents.ts';
import { encodeLogo, LOGO_FIT } from './logo.ts';
import type { FileJob, Job, Outcome, Progress, Reply, Results } from './messages.ts';
import type { Fit } from './pixels.ts';
import { readImage } from './read-image.ts';
import { DOCUMENT_BOX, encodePhoto, PHOTO_BOX, STORED_BOX } from './stored-images.ts';
import { UnreadableFile } from './unreadable-file.ts';
import { startWatchdog } from './watchdog.ts';

// One member's pixels should not linger, and no parser should run that we do not need.
sharp.cache(false);
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`),
});

// Run from source, the maps of pdf.js alone would take nearly 100 MB.
process.setSourceMapsEnabled(false);

// Ctrl-C and service managers signal the server's children too. Exiting then would make a good file
// be reported as corrupt, so this process waits for the server to end it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

/** In processor time, so that a busy machine refuses no valid file. */
const SECONDS_TO = { drawPdf: 6, drawNextPage: 2.5, openImage: 20, readFields: 10, finish: 90 };

const BOXES: Record<FileJob['kind'], Fit> = {
  photo: { ...PHOTO_BOX, leastSide: LEAST_PHOTO_SIDE },
  logo: LOGO_FIT,
  document: DOCUMENT_BOX,
  blackOut: STORED_BOX,
  biodata: DOCUMENT_BOX,
};

/** The large libraries are loaded only when a file needs them. */
async function readerFor(job: FileJob): Promise<() => Promise<Contents>> {
  const { kind, type, bytes } = job;
  if (type === 'word') {
    const { readWord } = await import('./biodata/word/read-word.ts');
    return () => readWord(bytes);
  }
  if (type === 'pdf') {
    const { readPdf } = await import('./read-pdf.ts');
    const passwords = job.kind === 'document' ? job.passwords : [];
    const onDrawn = () => watchdog.extend(SECONDS_TO.drawNextPage);
    return async () => ({ pages: await readPdf(bytes, passwords, onDrawn) });
  }
  const read = type === 'heic' ? (await import('./read-heic.ts')).readHeic : readImage;
  return async () => ({ pages: [await read(bytes, BOXES[kind])] });
}

const tell = (share: number) => process.send?.({ share } satisfies Progress);

async function decode(job: Job): Promise<Results[Job['kind']]> {
  const before = process.cpuUsage();
  function timed<Result>(result: Result) {
    const { user, system } = process.cpuUsage(before);
    return { ...result, processorSeconds: (user + system) / 1e6 };
  }
  if (job.kind === 'biodataFields') {
    const { readBiodata } = await import('#api/domain/biodata/read-biodata.ts');
    watchdog.allow(SECONDS_TO.readFields);
    return timed(readBiodata(job.lines, job));
  }
  const read = await readerFor(job);
  watchdog.allow(job.type === 'pdf' ? SECONDS_TO.drawPdf : SECONDS_TO.openImage);
  const contents = await read().catch((error: unknown) => {
    throw error instanceof UnreadableFile ? error : new UnreadableFile('corrupt');
  });

  watchdog.allow(SECONDS_TO.finish);
  if (job.kind === 'biodata') {
    const { decodeBiodata } = await import('./biodata/decode-biodata.ts');
    return timed(await decodeBiodata(contents, job.masked, tell));
  }
  const [first] = contents.pages;
  if (!first) throw new UnreadableFile('corrupt');
  if (job.kind === 'photo') return encodePhoto(await maskIfCard(first));
  if (job.kind === 'logo') return encodeLogo(first);
  if (job.kind === 'blackOut') return blackOutAreas(first, job.areas);
  tell(0);
  return timed(await maskDocument(contents.pages, tell));
}

async function answer(job: Job) {
  const outcome = await decode(job).then(
    (result): Outcome => ({ result }),
    (error: unknown): Outcome =>
      error instanceof UnreadableFile ? { refusal: error.reason } : { fault: String(error) },
  );
  watchdog.allow(Infinity);
  process.send?.({ outcome, residentBytes: process.memoryUsage.rss() } satisfies Reply);
}

const watchdog = await startWatchdog({
  parentPid: Number(process.argv[2]),
  maxBytes: Number(process.argv[3]),
});
process.on('message', (job: Job) => void answer(job));
process.send?.('ready');
