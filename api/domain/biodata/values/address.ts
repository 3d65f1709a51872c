import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { PIN_CODE } from '../../answers/pin-in-address.ts';
import type { Statement, Topic } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { asWritten, partsOf, trimmed } from '../text.ts';
import { hasMarkedPart, PIN_LABEL } from './address-parts.ts';
import { saysNothing } from './choices.ts';
import { readPlaceOfHome } from './home-town.ts';
import { withoutPhones } from './phones.ts';
import { knownPlace } from './places.ts';

function readAddress(field: 'address' | 'tempAddress', from: Statement, found: Findings): void {
  const text = asWritten(withoutPhones(from.value));
  const pin = field === 'address' ? PIN_CODE.exec(text) : null;
  const endsWithPin = pin && !trimmed(text.slice(pin.index + pin[0].length));
  if (!saysNothing(text))
    found.give(field, endsWithPin ? text.slice(0, pin.index).replace(PIN_LABEL, '') : text, from);
}

const isFull = ({ value }: Statement) =>
  /\d/.test(value) || partsOf(value).length > 2 || hasMarkedPart(value);

/** Whether "Lives in" names a place in India that the address is not in. */
function isElsewhere(town: Statement, home: Statement): boolean {
  const named = partsOf(town.value).map(knownPlace);
  const districts = placesOfPin(PIN_CODE.exec(home.value)?.slice(1).join('') ?? '').map(
    ({ district }) => district,
  );
  const ofHome = [
    ...partsOf(home.value.replace(PIN_CODE, '')).map(knownPlace),
    ...districts,
  ].filter(Boolean);
  const isShared = (name = '') => name && ofHome.some((each) => each?.startsWith(name));
  return named.every(Boolean) && ofHome.length > 0 && !named.some(isShared);
}

/** The permanent address is the profile's own, and a second one is where the candidate stays now. */
export function readAddresses(statements: Statement[], found: Findings): void {
  const about = (topic: Topic) =>
    statements.filter((each) => each.topic === topic && !saysNothing(each.value));
  const [home, other] = [
    ...about('address'),
    ...about('residence').filter(isFull),
    ...about('tempAddress'),
  ];
  const town = about('residence').find((each) => !isFull(each));
  const staysAway = town && home && isElsewhere(town, home);
  if (town && !staysAway) readPlaceOfHome(town, found);
  if (home) {
    readPlaceOfHome({ ...home, topic: 'address' }, found);
    readAddress('address', home, found);
  }
  const present = other ?? (staysAway ? town : undefined);
  if (present) readAddress('tempAddress', present, found);
}
