import { chmod, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Command } from 'commander';
import { mobile } from '#shared/contracts/schema/kinds.ts';
import { wholeName } from '#shared/contracts/schema/profile-kinds.ts';
import { Staff } from '#api/features/access/models.ts';
import { addStaff } from '#api/features/staff/manage.ts';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { readEnvironment, readSettingsFile, SETTINGS_FILE } from '#api/app/environment.ts';
import { KEYS_IN_DATA_DIR, settingsAreInDataDir } from './key-file.ts';
import { withLiveSite } from './live-site.ts';
import { SETTINGS_TEMPLATE } from './settings-template.ts';
import {
  chosenPassword,
  optionOrAsk,
  PASSWORD_OPTION,
  say,
  sayTemporaryPassword,
} from './terminal.ts';

interface Options {
  name?: string;
  mobile?: string;
  passwordStdin?: boolean;
}

/** Keeps whatever the operator has already written in the file. */
async function writeSecretKey() {
  if (settingsAreInDataDir()) say(`Warning: ${KEYS_IN_DATA_DIR}`);
  const earlier = readSettingsFile();
  const key = `# Seals documents and secrets. Keep a copy apart from the backups: without it they are lost.\nSECRET_KEY=${newSecretKey()}\n`;
  await writeFile(SETTINGS_FILE, earlier ? `${earlier}\n${key}` : key + SETTINGS_TEMPLATE, {
    mode: 0o600,
  });
  await chmod(SETTINGS_FILE, 0o600);
  say(`Wrote a fresh SECRET_KEY to ${path.resolve(SETTINGS_FILE)}.`);
}

export const initCommand = new Command('init')
  .description('set a real site up: write .env with a fresh key, and create the first owner')
  .option('--name <name>', "the first owner's name")
  .option('--mobile <number>', 'the mobile number that the owner signs in with')
  .option(...PASSWORD_OPTION)
  .action(async (options: Options) => {
    const name = await optionOrAsk('--name', wholeName, options.name, "The owner's name");
    const mobileNumber = await optionOrAsk(
      '--mobile',
      mobile,
      options.mobile,
      "The owner's mobile",
    );
    const chosen = await chosenPassword(options);
    if (!readEnvironment().SECRET_KEY) await writeSecretKey();

    await withLiveSite(async ({ app }) => {
      if (await Staff.query(app.db).findOne({ role: 'owner' })) {
        throw new OperatorError(
          'This site already has an owner. Use `sobat staff` to manage staff.',
        );
      }
      const { password } = await addStaff(
        app,
        'system',
        { name, mobileNumber, role: 'owner' },
        chosen,
      );
      say(`${name} is the owner, and signs in at /admin with ${mobileNumber}.`);
      sayTemporaryPassword(password, chosen);
      say(`Fill in the rest of ${SETTINGS_FILE}, then run \`sobat serve\`.`);
    });
  });
