import type { Country } from '#shared/domain/places/countries.ts';
import type { WholeDetails } from './details.ts';

interface Home {
  country: Country;
  city: string;
  state: string | null;
  pincode: string | null;
  income: string;
}

// prettier-ignore
const HOMES: Home[] = [
  { country: 'United States', city: 'Dallas', state: 'Texas', pincode: '75201', income: 'USD 120000' },
  { country: 'United Arab Emirates', city: 'Dubai', state: null, pincode: null, income: 'AED 216000' },
  { country: 'United Kingdom', city: 'Reading', state: 'Berkshire', pincode: 'RG1 1AA', income: 'GBP 50000-60000' },
  { country: 'Canada', city: 'Toronto', state: 'Ontario', pincode: 'M5V 2T6', income: 'CAD 95000' },
  { country: 'Australia', city: 'Sydney', state: 'New South Wales', pincode: '2000', income: 'AUD 110000' },
];

/** Odd, so that both men and women have their turn. */
const ONE_IN = 23;

/** Moves a few of those who earn to another country. Their families stay in India. */
export function withMoveAbroad(serial: number, details: WholeDetails): WholeDetails {
  const home = HOMES[Math.floor(serial / ONE_IN) % HOMES.length];
  const { basicDetails: basic } = details;
  if (serial % ONE_IN !== ONE_IN - 1 || !home || !basic.income) return details;
  const { income, ...place } = home;
  return {
    ...details,
    basicDetails: {
      ...basic,
      income,
      workCity: place.city,
      workCountry: place.country,
      residenceStatus: 'workVisa',
    },
    addressDetails: {
      ...place,
      address: `${serial} Example Street`,
      tempAddress: null,
      taluka: null,
      district: null,
    },
  };
}
