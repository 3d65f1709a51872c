import { shownIn } from '#shared/domain/own-words.ts';
import { SETUP_STEPS, type SetupStep } from '#shared/domain/setup.ts';
import { lockStored, readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { readChoices } from '#api/platform/site-settings.ts';
import { sellsPlans } from '#api/platform/stored-plans.ts';
import { Staff } from '#api/features/access/models.ts';
import { Member } from '#api/features/members/model.ts';
import { presentToOwner } from '../present.ts';
import { readWords } from '../words/model.ts';

/** Worked out from the site each time, so a step counts wherever and by whomever it was done. */
async function whatIsDone(scope: Scope): Promise<Record<SetupStep, unknown>> {
  const { db, config } = scope;
  const { logo, settings } = presentToOwner(config, await readChoices(scope));
  const { about, refund } = await readWords(scope, ['about', 'refund']);
  return {
    name: settings.name.source !== 'builtIn',
    logo,
    contacts: settings.supportPhone.value && settings.supportEmail.value && settings.address.value,
    grievanceOfficer: settings.grievanceOfficer.value,
    fee: settings.fee.source !== 'builtIn' || (await sellsPlans(scope)),
    registration: settings.registrationNumber.value && settings.registeredOn.value,
    about: shownIn(about.translations, 'en'),
    refund: shownIn(refund.translations, 'en'),
    staff: (await Staff.query(db).whereNull('disabledAt').resultSize()) > 1,
    members: await Member.query(db).select('id').first(),
  };
}

const readDismissed = async ({ db }: Scope) =>
  JSON.parse((await readStored(db, 'setupDismissed')) ?? '[]') as SetupStep[];

export async function stepsLeft(scope: Scope): Promise<SetupStep[]> {
  const [done, dismissed] = [await whatIsDone(scope), await readDismissed(scope)];
  return SETUP_STEPS.filter((step) => !done[step] && !dismissed.includes(step));
}

export async function dismissSteps(tx: Tx, steps: SetupStep[]): Promise<void> {
  await lockStored(tx.db, 'setupDismissed', '[]');
  const dismissed = new Set([...(await readDismissed(tx)), ...steps]);
  await writeStored(tx.db, 'setupDismissed', JSON.stringify([...dismissed]));
}
