import type { Config } from './config/config.ts';
import { lockStored, readStored, writeStored } from './db/stored-settings.ts';
import type { Scope, Tx } from './services.ts';

/** The fee is in whole rupees. */
export type SiteValues = Config['site'] & { fee: number };

/** What the owners have set in the console. */
export interface OwnersChoices {
  /** Moves with every change, so that an edit of an older one can be refused. */
  version: number;
  /** A setting that is missing follows its default; `null` means "none", whatever the default. */
  values: Partial<SiteValues>;
  /** A digest of the picture. */
  logo: string | null;
}

const NO_CHOICES = JSON.stringify({ version: 0, values: {}, logo: null } satisfies OwnersChoices);

/** Never cached: it is one row by its key, and every server must follow a change at once. */
export const readChoices = async ({ db }: Scope) =>
  JSON.parse((await readStored(db, 'site')) ?? NO_CHOICES) as OwnersChoices;

export async function lockChoices(tx: Tx): Promise<OwnersChoices> {
  await lockStored(tx.db, 'site', NO_CHOICES);
  return readChoices(tx);
}

export const writeChoices = ({ db }: Tx, choices: OwnersChoices) =>
  writeStored(db, 'site', JSON.stringify(choices));

export function defaultValues(config: Config, { values }: OwnersChoices): SiteValues {
  const { site, feePaise, setInEnvironment } = config;
  // With no legal name of its own, the bureau goes by whatever the site is called.
  const legalName = setInEnvironment.includes('legalName') ? undefined : values.name;
  return { ...site, legalName: legalName ?? site.legalName, fee: feePaise / 100 };
}

export const valuesInForce = (config: Config, choices: OwnersChoices): SiteValues => ({
  ...defaultValues(config, choices),
  ...choices.values,
});

/** The name, contacts and fee in force. */
export async function siteSettings(scope: Scope): Promise<Pick<Config, 'site' | 'feePaise'>> {
  const { fee, ...site } = valuesInForce(scope.config, await readChoices(scope));
  return { site, feePaise: fee * 100 };
}
