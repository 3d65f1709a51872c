// The entry of the child process in which strangers' files are decoded, one at a time.
import sharp from 'sharp';
import type { Job, Outcome, Reply, Results } from './messages.ts';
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

async function decode(job: Job): Promise<Results[Job['kind']]> {
  if (job.kind === 'photo') return encodePhoto(await readImage(job.bytes, job.type, PHOTO_BOX));
  if (job.type !== 'pdf') return encodeDocument(await readImage(job.bytes, job.type, DOCUMENT_BOX));
  const { readPdf } = await import('./read-pdf.ts');
  return encodeDocument(await readPdf(job.bytes, job.passwords));
}

async function answer(job: Job) {
  const outcome = await decode(job).then(
    (result): Outcome => ({ result }),
    (error: unknown): Outcome => ({
      refusal: error instanceof UnreadableFile ? error.reason : 'corrupt',
    }),
  );
  process.send?.({ outcome, residentBytes: process.memoryUsage.rss() } satisfies Reply);
}

await startWatchdog({ parentPid: Number(process.argv[2]), maxBytes: Number(process.argv[3]) });
process.on('message', (job: Job) => void answer(job));
process.send?.('ready');
