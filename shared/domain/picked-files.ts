/** A file in a folder or a ZIP. Its bytes are read only when they are asked for. */
export interface PickedFile {
  /** With `/` between its folders. */
  path: string;
  size: number;
  read(): Promise<Blob>;
}

export const ZIP_GIGABYTES = 4;

type Reason = 'tooManyFiles' | 'zipTooLarge' | 'zipLocked' | 'zipDamaged';

/** Nothing in the folder or the ZIP can be used. */
export class UnusablePick extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

/** What Windows, macOS and Android leave in folders, unseen by their owner. */
const LITTER = /(?:^|\/)(?:\.|(?:__macosx|\$recycle\.bin)\/|(?:(?:eh)?thumbs\.db|desktop\.ini)$)/i;

const isLitter = (path: string) => LITTER.test(path);

/** Stops reading as soon as there are more than `most`. */
export async function keptFiles(
  files: AsyncIterable<PickedFile> | Iterable<PickedFile>,
  most: number,
): Promise<PickedFile[]> {
  const kept: PickedFile[] = [];
  for await (const file of files) {
    if (!isLitter(file.path) && kept.push(file) > most) throw new UnusablePick('tooManyFiles');
  }
  return kept;
}
