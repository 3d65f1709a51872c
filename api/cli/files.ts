import { Command } from 'commander';
import { refuseIfInUse } from '#api/platform/db/in-use.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { moveFiles } from '#api/platform/storage/move-files.ts';
import { openFolder, openStorage } from '#api/platform/storage/open-storage.ts';
import { readLiveConfig } from './live-site.ts';
import { say } from './terminal.ts';

const TELL_EVERY = 5000;

async function moveToS3() {
  const config = readLiveConfig();
  if (!config.s3) throw new OperatorError('Set S3_ENDPOINT and the other S3_ settings first.');
  // A server would miss what has moved, and a document that it erased would stay in the bucket.
  await refuseIfInUse(config);
  const [from, to] = [openFolder(config.dataDir), await openStorage(config)];
  const { moved, differing } = await moveFiles(from, to, (count) => {
    if (count % TELL_EVERY === 0) say(`${count} moved so far.`);
  });
  say(`Files moved from ${from.place} to ${to.place}: ${moved}.`);
  if (differing.length === 0) return;
  say(...differing);
  throw new OperatorError(
    'The bucket has other files under the names above, so they were left in both places. Remove the older of each, and run this again.',
  );
}

export const filesCommand = new Command('files').description('manage photos and documents');
filesCommand
  .command('move-to-s3')
  .description('with the site stopped, move the files in DATA_DIR to the bucket; safe to run again')
  .action(moveToS3);
