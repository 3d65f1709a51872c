import type { Input } from '#shared/contracts/table.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { SITE_SETTINGS } from '#shared/domain/site-settings.ts';
import type { Logo } from '#api/documents/logo.ts';
import { writeStored } from '#api/platform/db/stored-settings.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import {
  lockChoices,
  valuesInForce,
  writeChoices,
  type OwnersChoices,
} from '#api/platform/site-settings.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { eraseIcons, storeIcons } from './icons.ts';
import { digestOf } from './logo.ts';

async function lockVersion(tx: Tx, version: number): Promise<OwnersChoices> {
  const choices = await lockChoices(tx);
  if (choices.version !== version) throw new ApiError('SETTINGS_CHANGED');
  return choices;
}

/** Stores the settings, with an audit event for each change. With none, the version stays. */
async function commit(tx: Tx, by: Staff, before: OwnersChoices, after: OwnersChoices) {
  const chosen = ({ values, logo }: OwnersChoices) => ({ ...values, logo: logo ?? undefined });
  const shown = (choices: OwnersChoices) => ({
    ...valuesInForce(tx.config, choices),
    logo: choices.logo,
  });
  const changed = ([...SITE_SETTINGS, 'logo'] as const).filter(
    (setting) => chosen(before)[setting] !== chosen(after)[setting],
  );
  if (changed.length === 0) return before;

  for (const setting of changed) {
    const action = chosen(after)[setting] === undefined ? 'siteReset' : 'siteChanged';
    const [from, to] = [before, after].map((choices) => String(shown(choices)[setting] ?? ''));
    await recordEvent(tx, by, action, null, { subject: setting, from, to });
  }
  const next = { ...after, version: before.version + 1 };
  await writeChoices(tx, next);
  return next;
}

export async function saveSiteSettings(tx: Tx, by: Staff, input: Input<'/admin/site/save'>) {
  const before = await lockVersion(tx, input.version);
  const { reset = [] } = input;
  const inForce = valuesInForce(tx.config, before);
  const values = { ...before.values };
  for (const setting of SITE_SETTINGS) {
    const given = input[setting];
    if (reset.includes(setting)) delete values[setting];
    // A value that is sent back untouched goes on following its default.
    else if (given !== undefined && given !== inForce[setting]) {
      Object.assign(values, { [setting]: given });
    }
  }
  if (tx.config.gst && input.address === null && !reset.includes('address')) {
    throw invalidField('address', 'neededOnInvoice');
  }
  if (input.registeredOn && input.registeredOn > dayInIndia(tx.now())) {
    throw invalidField('registeredOn', 'dateInFuture');
  }

  const logo = reset.includes('logo') ? null : before.logo;
  if (logo !== before.logo) {
    await writeStored(tx.db, 'siteLogo', '');
    await eraseIcons(tx);
  }
  return commit(tx, by, before, { ...before, values, logo });
}

export async function saveLogo(tx: Tx, by: Staff, version: number, { picture, icons }: Logo) {
  const before = await lockVersion(tx, version);
  await writeStored(tx.db, 'siteLogo', picture.toString('base64'));
  await storeIcons(tx, icons);
  return commit(tx, by, before, { ...before, logo: digestOf(picture) });
}
