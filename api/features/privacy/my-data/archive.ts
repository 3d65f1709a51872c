import { dayInIndia } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { FileAnswer } from '#api/platform/http/file-answer.ts';
import type { Services } from '#api/platform/services.ts';
import { documentKey, photoKey, type StoredFile } from '#api/features/media/model.ts';

type Picture = Pick<StoredFile, 'publicId' | 'type'>;

interface Contents {
  memberId: number;
  data: object;
  pictures: Picture[];
  readMe?: string;
}

async function bytesOf({ storage, vault }: Services, { publicId, type }: Picture) {
  if (type !== 'document') return storage.get(photoKey(publicId, 'full'));
  const sealed = await storage.get(documentKey(publicId));
  return sealed && vault.open(sealed, documentKey(publicId));
}

/** One member's records and pictures as a ZIP file, which is never written to the disk. */
export async function archive(app: Services, contents: Contents): Promise<FileAnswer> {
  const { default: Zip } = await import('jszip');
  const zip = new Zip();
  if (contents.readMe) zip.file('README.txt', contents.readMe);
  zip.file('data.json', JSON.stringify(contents.data, null, 2), { compression: 'DEFLATE' });
  for (const picture of contents.pictures) {
    const bytes = await bytesOf(app, picture);
    const folder = picture.type === 'document' ? 'documents' : 'photos';
    if (bytes) zip.file(`${folder}/${picture.publicId}.webp`, bytes);
  }
  return {
    type: 'application/zip',
    body: await zip.generateAsync({ type: 'nodebuffer' }),
    fileName: `${profileNumber(contents.memberId)}-${dayInIndia(app.now())}.zip`,
  };
}
