// The entry of the child process in which one uploaded spreadsheet is read.
import { readPeople, type ReadFile, type ReadOptions } from './reading/read-people.ts';
import { UnusableFile, type FileRefusal } from './sheets/unusable-file.ts';

export interface SheetJob {
  bytes: Buffer;
  options: ReadOptions;
}

export type SheetReply = { file: ReadFile } | { refusal: FileRefusal } | { fault: string };

async function answer({ bytes, options }: SheetJob): Promise<SheetReply> {
  try {
    return { file: await readPeople(bytes, options) };
  } catch (error) {
    if (error instanceof UnusableFile) return { refusal: error.refusal };
    // A message can quote a cell, so only the place of the fault goes to the log.
    const frames = error instanceof Error ? error.stack?.match(/^ +at .*/gm) : null;
    return { fault: frames?.join('\n') ?? '' };
  }
}

process.once('message', (job: SheetJob) => void answer(job).then((reply) => process.send?.(reply)));
process.once('disconnect', () => process.exit());
