import { Command } from 'commander';
import { choice, mobile } from '#shared/contracts/schema/kinds.ts';
import { wholeName } from '#shared/contracts/schema/profile-kinds.ts';
import { ROLES } from '#shared/domain/staff.ts';
import { Staff } from '#api/features/access/models.ts';
import {
  addStaff,
  requireAuthenticator,
  resetStaff,
  updateStaff,
} from '#api/features/staff/manage.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { withLiveSite } from './live-site.ts';
import {
  chosenPassword,
  parseArgument,
  PASSWORD_OPTION,
  say,
  sayTemporaryPassword,
} from './terminal.ts';

interface PasswordOptions {
  passwordStdin?: boolean;
}

async function staffIdOf({ db }: Scope, typed: string): Promise<string> {
  const mobileNumber = parseArgument('mobile', mobile, typed);
  const staff = await Staff.query(db).findOne({ mobileNumber });
  if (!staff) throw new OperatorError(`No staff member has the number ${mobileNumber}.`);
  return staff.publicId;
}

const describe = ({ mobileNumber, role, name, disabledAt }: Staff) =>
  `${mobileNumber}  ${role.padEnd(8)}  ${name}${disabledAt === null ? '' : '  (disabled)'}`;

const update = (typed: string, change: Parameters<typeof updateStaff>[3]) =>
  withLiveSite(async ({ app }) => {
    say(describe(await updateStaff(app, 'system', await staffIdOf(app, typed), change)));
  });

export const staffCommand = new Command('staff').description('list and manage staff');

staffCommand
  .command('list', { isDefault: true })
  .description('list all staff')
  .action(() =>
    withLiveSite(async ({ app }) =>
      say(...(await Staff.query(app.db).orderBy('id')).map(describe)),
    ),
  );

staffCommand
  .command('add')
  .description('add a staff member')
  .requiredOption('--name <name>')
  .requiredOption('--mobile <number>')
  .requiredOption('--role <role>', ROLES.join(', '))
  .option(...PASSWORD_OPTION)
  .action(async (options: PasswordOptions & Record<'name' | 'mobile' | 'role', string>) => {
    const given = {
      name: parseArgument('--name', wholeName, options.name),
      mobileNumber: parseArgument('--mobile', mobile, options.mobile),
      role: parseArgument('--role', choice(ROLES), options.role),
    };
    const chosen = await chosenPassword(options);
    const { staff, password } = await withLiveSite(({ app }) =>
      addStaff(app, 'system', given, chosen),
    );
    say(describe(staff));
    sayTemporaryPassword(password, chosen);
  });

staffCommand
  .command('reset <mobile>')
  .description('give a new password, forget the authenticator and sign every device out')
  .option(...PASSWORD_OPTION)
  .action(async (typed: string, options: PasswordOptions) => {
    const chosen = await chosenPassword(options);
    const { staff, password } = await withLiveSite(async ({ app }) =>
      resetStaff(app, 'system', await staffIdOf(app, typed), chosen),
    );
    say(describe(staff));
    sayTemporaryPassword(password, chosen);
  });

staffCommand
  .command('role <mobile> <role>')
  .description(`set the role: ${ROLES.join(', ')}`)
  .action((typed: string, role: string) =>
    update(typed, { role: parseArgument('role', choice(ROLES), role) }),
  );

staffCommand
  .command('disable <mobile>')
  .description('stop a staff member from signing in')
  .action((typed: string) => update(typed, { disabled: true }));

staffCommand
  .command('enable <mobile>')
  .description('let a disabled staff member sign in again')
  .action((typed: string) => update(typed, { disabled: false }));

staffCommand
  .command('authenticator <rule>')
  .description('say whether an authenticator app is `required` of all staff, or `optional`')
  .action(async (typed: string) => {
    const rule = parseArgument('rule', choice(['required', 'optional']), typed);
    await withLiveSite(({ app }) => requireAuthenticator(app, 'system', rule === 'required'));
    say(`An authenticator app is ${rule}.`);
  });
