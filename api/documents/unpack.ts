import type JSZip from 'jszip';

/** Counts while it inflates, because a zip file's own account of its sizes may be false. */
export function unpack(entry: JSZip.JSZipObject, mostBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const stream = entry.nodeStream();
    stream.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= mostBytes) return void chunks.push(chunk);
      stream.pause();
      resolve(undefined);
    });
    stream.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}
