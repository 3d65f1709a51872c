// Answers for which a register often has no column, because another cell holds them.
import { withPadaApart } from '#shared/domain/horoscope/moon-signs.ts';
import { latinDigits } from '#shared/domain/input/clean.ts';
import { memoize } from '#shared/domain/memoize.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { soleTermIn, termsIn } from '#shared/domain/reading/reader.ts';
import { parseState } from '#shared/domain/states.ts';
import { PIN_CODE } from '#api/domain/answers/pin-in-address.ts';
import type { Values } from './reading.ts';

const WIDER_THAN_A_TOWN =
  /(?<![\p{L}\p{M}])(?:dist|district|tal|taluka|जि|जिल्हा|जिला|ता|तालुका)[ .:-]/iu;
const LONGEST_TOWN = 40;

const placesOf = memoize(placesOfPin);

const onlyOne = (names: string[]) => (new Set(names).size === 1 ? names[0] : undefined);

/** The last part before any state or country, if it is a known town and nothing more. */
function townIn(address: string): string | undefined {
  const last = address
    .split(/[,\n]/)
    .map((part) => part.replace(/^[ .-]+|[ .-]+$/g, ''))
    .findLast((part) => part && !/^(?:india|भारत)$/i.test(part) && !parseState(part).ok);
  if (!last || last.length > LONGEST_TOWN || /\d/.test(last)) return undefined;
  return !WIDER_THAN_A_TOWN.test(last) && soleTermIn('place', last).length > 0 ? last : undefined;
}

/** "12, Kothrud, Pune 411038" */
function partsOfAddress(address: string): Values {
  const text = latinDigits(address);
  const pincode = PIN_CODE.exec(text)?.slice(1).join('') ?? '';
  const places = placesOf(pincode);
  return {
    city: townIn(text.replace(PIN_CODE, '')),
    pincode: places.length > 0 ? pincode : undefined,
    district: onlyOne(places.map(({ district }) => district)),
    state: onlyOne(places.map(({ state }) => state)),
  };
}

function impliedBy(values: Values): Values {
  const { caste, address, country, workCity } = values;
  const abroad = typeof country === 'string' && isAbroad({ country });
  // A row that names a place of its own may live elsewhere than at the family's address.
  const placed = abroad || values.city || values.pincode || values.district || values.state;
  return {
    religion: typeof caste === 'string' ? onlyOne(termsIn('religion', caste)) : undefined,
    workCountry: abroad && workCity ? country : undefined,
    ...(typeof address === 'string' && !placed && partsOfAddress(address)),
  };
}

/** What the row says itself counts for more. */
export function withImplied(values: Values): Values {
  const implied = Object.entries(impliedBy(values)).filter(
    ([name, value]) => value && !Reflect.get(values, name),
  );
  return withPadaApart({ ...values, ...Object.fromEntries(implied) });
}
