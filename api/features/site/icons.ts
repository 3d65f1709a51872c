import { HOUR } from '#shared/domain/calendar.ts';
import { ICON_NAMES, type IconName } from '#shared/domain/icons.ts';
import type { Icons } from '#api/documents/icons.ts';
import { readStored } from '#api/platform/db/stored-settings.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { lockChoices } from '#api/platform/site-settings.ts';
import { cachingOf, digestOf } from './logo.ts';

interface IconRow {
  name: IconName;
  /** The same in every row: a digest of the largest icon. */
  version: string;
  /** In base 64. */
  png: string;
}

export const IconRow: Table<IconRow> = defineTable('site_icons', {
  key: ['name'],
  aboutMembers: false,
});

export async function iconVersion({ db }: Scope): Promise<string | null> {
  return (await IconRow.query(db).select('version').first())?.version ?? null;
}

export const eraseIcons = ({ db }: Tx) => IconRow.query(db).delete();

export async function storeIcons(tx: Tx, icons: Icons): Promise<void> {
  await eraseIcons(tx);
  const version = digestOf(icons.large);
  for (const name of ICON_NAMES) {
    await IconRow.query(tx.db).insert({ name, version, png: icons[name].toString('base64') });
  }
}

export async function answerWithIcon({ db }: Scope, name: IconName, asked?: string | null) {
  const { version, png } = found(await IconRow.query(db).findById(name));
  const body = Buffer.from(png, 'base64');
  return { type: 'image/png', body, headers: cachingOf(version, asked) };
}

/** Release 0.3 stored a logo without icons. They are drawn from the small copy that it kept. */
export const drawMissingIcons = defineBatchedRoutine('site.drawIcons', HOUR, async (app) => {
  const stored = (await iconVersion(app)) ? undefined : await readStored(app.db, 'siteLogo');
  if (!stored) return false;
  const logo = Buffer.from(stored, 'base64');
  const { icons } = await app.decoder.logo(logo);
  await transact(app, async (tx) => {
    const isStillInUse = (await lockChoices(tx)).logo === digestOf(logo);
    if (isStillInUse && !(await iconVersion(tx))) await storeIcons(tx, icons);
  });
  return false;
});
