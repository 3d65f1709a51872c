// Reading SQLite, compressing and sealing all hold the event loop, so they get a process of their own.
import { constants, setPriority } from 'node:os';
import { keepHeapSmall } from '../../heap.ts';
import { makeBackup, type BackupOrder } from './make-backup.ts';

keepHeapSmall();
setPriority(constants.priority.PRIORITY_LOW);
// Through `exit`, which removes a partial file. A server that dies closes the channel.
for (const event of ['disconnect', 'SIGINT', 'SIGTERM']) process.once(event, () => process.exit());
process.once('message', (order: BackupOrder) => {
  void makeBackup(order).then((outcome) => process.send?.(outcome, () => process.exit()));
});
