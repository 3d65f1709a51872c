import type { Plan } from '#shared/contracts/records/plan.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import type { Language } from '#shared/domain/languages.ts';
import { STANDARD_PLAN } from '#shared/domain/plans.ts';
import { lockStored, readStored, writeStored } from './db/stored-settings.ts';
import type { Scope, Tx } from './services.ts';
import { siteSettings } from './site-settings.ts';
import { textsIn } from './texts.ts';

interface StoredPlans {
  /** The standard year is not stored, because its price is the site's fee. */
  standardRetired: boolean;
  added: Plan[];
}

const NONE = JSON.stringify({ standardRetired: false, added: [] } satisfies StoredPlans);

const read = async ({ db }: Scope) =>
  JSON.parse((await readStored(db, 'plans')) ?? NONE) as StoredPlans;

const standardName = (language: Language) => textsIn(language)('payment-terms:standardPlan');

/** Retired ones too. The first is the standard year. */
export async function allPlans(scope: Scope): Promise<Plan[]> {
  const { standardRetired, added } = await read(scope);
  const standard: Plan = {
    id: STANDARD_PLAN,
    version: 0,
    name: { en: standardName('en'), hi: standardName('hi'), mr: standardName('mr') },
    price: (await siteSettings(scope)).feePaise / 100,
    months: 12,
    genders: [...GENDERS],
    online: true,
    retired: standardRetired,
  };
  return [standard, ...added];
}

/** Whether anything but the standard year is on sale, so that no text may name one fee. */
export const sellsPlans = async (scope: Scope) =>
  (await read(scope)).added.some(({ retired }) => !retired);

export const onlinePlans = async (scope: Scope) =>
  (await allPlans(scope)).filter(({ online, retired }) => online && !retired);

export async function lockPlans(tx: Tx): Promise<Plan[]> {
  await lockStored(tx.db, 'plans', NONE);
  return allPlans(tx);
}

export async function writePlans({ db }: Tx, [standard, ...added]: Plan[]): Promise<void> {
  const stored: StoredPlans = { standardRetired: standard?.retired ?? false, added };
  await writeStored(db, 'plans', JSON.stringify(stored));
}
