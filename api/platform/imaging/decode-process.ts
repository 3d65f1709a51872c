// The entry of the child process in which strangers' files are decoded, one at a time.
import sharp from 'sharp';
import type { Job, Outcome, Reply } from './messages.ts';
import type { Box, Pixels } from './pixels.ts';
import { readImage } from './read-image.ts';
import { DOCUMENT_BOX, encodeDocument, encodePhoto, PHOTO_BOX } from './stored-images.ts';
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

type Reader = (box: Box) => Promise<Pixels>;

/** The large libraries are loaded only when a file needs them. */
async function readerFor(job: Job): Promise<Reader> {
  const { type, bytes } = job;
  if (job.kind === 'document' && type === 'pdf') {
    const { readPdf } = await import('./read-pdf.ts');
    return () => readPdf(bytes, job.passwords);
  }
  if (type === 'heic') {
    const { readHeic } = await import('./read-heic.ts');
    return (box) => readHeic(bytes, box);
  }
  return (box) => readImage(bytes, box);
}

async function decode({ kind }: Job, read: Reader): Promise<Outcome> {
  try {
    if (kind === 'photo') return { result: await encodePhoto(await read(PHOTO_BOX)) };
    return { result: await encodeDocument(await read(DOCUMENT_BOX)) };
  } catch (error) {
    return { refusal: error instanceof UnreadableFile ? error.reason : 'corrupt' };
  }
}

async function answer(job: Job) {
  const outcome = await readerFor(job).then(
    (read) => decode(job, read),
    (error: unknown): Outcome => ({ fault: String(error) }),
  );
  process.send?.({ outcome, residentBytes: process.memoryUsage.rss() } satisfies Reply);
}

await startWatchdog({ parentPid: Number(process.argv[2]), maxBytes: Number(process.argv[3]) });
process.on('message', (job: Job) => void answer(job));
process.send?.('ready');
