// The entry of the child process in which one uploaded spreadsheet is read.
import { correctionsWorkbook } from './corrections-workbook.ts';
import type { ReadOptions } from './reading/read-options.ts';
import { readPeople } from './reading/read-people.ts';
import { UnusableFile, type FileRefusal } from './sheets/unusable-file.ts';

const TASKS = { people: readPeople, corrections: correctionsWorkbook };

export type SheetTask = keyof typeof TASKS;
export type SheetResult<Task extends SheetTask> = Awaited<ReturnType<(typeof TASKS)[Task]>>;

export interface SheetJob<Task extends SheetTask = SheetTask> {
  task: Task;
  bytes: Buffer;
  options: ReadOptions;
}

export type SheetReply<Task extends SheetTask = SheetTask> =
  { result: SheetResult<Task> } | { refusal: FileRefusal } | { fault: string };

async function answer({ task, bytes, options }: SheetJob): Promise<SheetReply> {
  try {
    return { result: await TASKS[task](bytes, options) };
  } catch (error) {
    if (error instanceof UnusableFile) return { refusal: error.refusal };
    // A message can quote a cell, so only the place of the fault goes to the log.
    const frames = error instanceof Error ? error.stack?.match(/^ +at .*/gm) : null;
    return { fault: frames?.join('\n') ?? '' };
  }
}

process.once('message', (job: SheetJob) => void answer(job).then((reply) => process.send?.(reply)));
process.once('disconnect', () => process.exit());
