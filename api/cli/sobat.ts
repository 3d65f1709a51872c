#!/usr/bin/env node
import { Command } from 'commander';
import { ApiError } from '#api/platform/http/api-error.ts';
import { describeRefusal } from '#api/platform/http/failures.ts';
import { messageOf } from '#api/platform/operator-error.ts';
import { VERSION } from '#api/platform/version.ts';
import { backupCommand } from './backup.ts';
import { demoCommand } from './demo.ts';
import { doctorCommand } from './doctor/command.ts';
import { filesCommand } from './files.ts';
import { importCommand } from './import.ts';
import { initCommand } from './init.ts';
import { keysCommand } from './keys.ts';
import { migrateCommand } from './migrate.ts';
import { moveDbCommand } from './move-db.ts';
import { recountCommand } from './recount.ts';
import { restoreCommand } from './restore.ts';
import { serveCommand } from './serve.ts';
import { smsTemplatesCommand } from './sms-templates.ts';
import { staffCommand } from './staff.ts';
import { keepHeapSmall } from '#api/app/heap.ts';

function causeOf(error: unknown): unknown {
  if (!(error instanceof ApiError)) return error;
  const { data, fields } = describeRefusal(error, 'en');
  return Object.values(fields ?? data).join(' ');
}

const program = new Command('sobat')
  .description('A matrimony service. Settings come from the environment, or .env in this folder.')
  .version(VERSION);
for (const command of [
  demoCommand,
  initCommand,
  serveCommand,
  migrateCommand,
  doctorCommand,
  backupCommand,
  restoreCommand,
  moveDbCommand,
  staffCommand,
  keysCommand,
  importCommand,
  recountCommand,
  filesCommand,
  smsTemplatesCommand,
]) {
  program.addCommand(command);
}

keepHeapSmall();
try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`sobat: ${messageOf(causeOf(error))}\n`);
  process.exitCode = 1;
}
