import { Command } from 'commander';
import { email, mobile } from '#shared/contracts/schema/kinds.ts';
import { migrations } from '#api/migrations/all.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { counted } from '#api/app/backup/wording.ts';
import { examineSite } from './examine-site.ts';
import { readEnvironment, SETTINGS_FILE } from '#api/app/environment.ts';
import { parseArgument, say } from '../terminal.ts';

const LABELS = { ok: 'ok', warning: 'warning', fault: 'FAULT' };

export const doctorCommand = new Command('doctor')
  .description('check settings, database, keys, storage, mail, gateways and jobs; change nothing')
  .option('--mail-to <address>', 'also send one test email to this address')
  .option('--sms-to <mobile>', 'also send one text message of each template to this number')
  .action(async (options: { mailTo?: string; smsTo?: string }) => {
    const findings = examineSite({
      env: readEnvironment(),
      settingsFile: SETTINGS_FILE,
      migrations,
      now: Date.now(),
      mailTo: options.mailTo && parseArgument('--mail-to', email, options.mailTo),
      smsTo: options.smsTo && parseArgument('--sms-to', mobile, options.smsTo),
    });
    const faults: string[] = [];
    let warnings = 0;
    for await (const { area, level, text } of findings) {
      say(`${LABELS[level].padEnd(8)} ${area.padEnd(9)} ${text}`);
      if (level === 'fault') faults.push(text);
      if (level === 'warning') warnings += 1;
    }
    const [first, ...rest] = faults;
    if (!first) return say('', `No faults, ${counted(warnings, 'warning')}.`);
    const more = rest.length > 0 ? ` (${counted(rest.length, 'more fault')} above.)` : '';
    throw new OperatorError(first + more);
  });
