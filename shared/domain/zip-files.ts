// The library is large, so a browser should load this module only when it has a ZIP.
import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { UnusablePick, ZIP_GIGABYTES, type PickedFile } from './picked-files.ts';

/** Reads only the ZIP's table of contents. A file that unpacks to more than its size is an error. */
export async function* filesInZip(zip: Blob): AsyncGenerator<PickedFile> {
  if (zip.size >= ZIP_GIGABYTES * 2 ** 30) throw new UnusablePick('zipTooLarge');
  const reader = new ZipReader(new BlobReader(zip), {
    // The pages' content policy allows no worker from a blob.
    useWebWorkers: false,
    checkCrc32: true,
    // No path is ever written to.
    filenameValidation: 'tolerant',
  });
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory) continue;
      if (entry.encrypted) throw new UnusablePick('zipLocked');
      yield {
        path: entry.filename.replaceAll('\\', '/').replace(/^\.?\//, ''),
        size: entry.uncompressedSize,
        read: () => entry.getData(new BlobWriter()),
      };
    }
  } catch (error) {
    throw error instanceof UnusablePick ? error : new UnusablePick('zipDamaged');
  }
}
