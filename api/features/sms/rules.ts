import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import type { Output } from '#shared/contracts/table.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { countryCode, INDIA } from '#shared/domain/places/countries.ts';
import { lockStored, readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { SmsDay } from './model.ts';

type Rules = Output<'/admin/sms/save'>;

const DEFAULT_RULES = JSON.stringify({ version: 0, dailyCap: 1000, countries: [] } satisfies Rules);

export const readRules = async ({ db }: Scope) =>
  JSON.parse((await readStored(db, 'sms')) ?? DEFAULT_RULES) as Rules;

const summaryOf = ({ dailyCap, countries }: Rules) => [dailyCap, INDIA, ...countries].join(', ');

export async function saveRules(tx: Tx, by: Staff, given: Rules): Promise<Rules> {
  await lockStored(tx.db, 'sms', DEFAULT_RULES);
  const before = await readRules(tx);
  const countries = [...new Set(given.countries)].filter((name) => name !== INDIA).toSorted();
  const after = { version: before.version + 1, dailyCap: given.dailyCap, countries };
  const [from, to] = [summaryOf(before), summaryOf(after)];
  if (from === to) return before;
  if (given.version !== before.version) throw new ApiError('SETTINGS_CHANGED');
  await writeStored(tx.db, 'sms', JSON.stringify(after));
  await recordEvent(tx, by, 'smsRulesChanged', null, { from, to });
  return after;
}

/** Whether there is a gateway, and this is a mobile in a country that owners allow. */
export async function mayBeTexted(scope: Scope, phone: string): Promise<boolean> {
  // A landline is stored with a leading zero, which `parseMobile` would take for a trunk prefix.
  if (!scope.config.sms || phone.startsWith('0') || !parseMobile(phone).ok) return false;
  if (!phone.startsWith('+')) return true;
  const code = parsePhoneNumberFromString(phone)?.country;
  return (await readRules(scope)).countries.some((name) => code && countryCode(name) === code);
}

const shareOfCap = async (scope: Scope, share: number) =>
  Math.ceil((await readRules(scope)).dailyCap * share);

export async function hasRoomToday(scope: Scope, share = 1): Promise<boolean> {
  const today = await SmsDay.query(scope.db).findById(dayInIndia(scope.now()));
  return (today?.queued ?? 0) < (await shareOfCap(scope, share));
}

/** Counts one message, unless today's have reached this share of the cap. */
export async function takeFromDailyCap(tx: Tx, share = 1): Promise<boolean> {
  const day = dayInIndia(tx.now());
  const most = await shareOfCap(tx, share);
  await SmsDay.query(tx.db).insert({ day, queued: 0 }).onConflict('day').merge(['day']);
  const withRoom = SmsDay.query(tx.db).where({ day }).where('queued', '<', most);
  return (await withRoom.patch({ queued: tx.db.raw('queued + 1') })) > 0;
}
