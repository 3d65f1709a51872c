import { useMemo, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { parseCountry } from '#shared/domain/input/country.ts';
import { COUNTRIES, countryLabel, INDIA } from '#shared/domain/places/countries.ts';
import { currentLanguage } from '../texts.ts';
import { PickField, type PickFieldProps } from './pick-field.tsx';
import type { Choice } from './use-choices.ts';
import type { DetailsForm } from './use-details-form.ts';

/** Where most families have someone. */
// prettier-ignore
const OFFERED_FIRST = [
  INDIA, 'United States', 'United Kingdom', 'Canada', 'Australia', 'United Arab Emirates',
];

export function useCountryChoices(): Choice[] {
  const language = currentLanguage();
  return useMemo(() => {
    const choiceOf = (value: string) => ({ value, label: countryLabel(value, language) });
    const others = COUNTRIES.filter((country) => !OFFERED_FIRST.includes(country)).map(choiceOf);
    others.sort((one, other) => one.label.localeCompare(other.label, language));
    return [...OFFERED_FIRST.map(choiceOf), ...others];
  }, [language]);
}

/** The country's own name once it can be read, and otherwise the text. */
function countryIn(typed: string): string {
  const parsed = parseCountry(typed);
  return parsed.ok ? parsed.value : typed;
}

const homeIn = (typed: string | null | undefined) => (typed?.trim() ? countryIn(typed) : INDIA);

/** The country of the address that is being typed. */
export const useHomeCountry = ({ control }: DetailsForm) =>
  homeIn(useWatch({ control, name: 'addressDetails.country' }));

type CountryFieldProps = Omit<PickFieldProps, 'options' | 'form'>;

export function CountryField({ value, ...field }: CountryFieldProps) {
  return <PickField {...field} options={useCountryChoices()} value={value && countryIn(value)} />;
}

const SHARED_PARTS = ['addressDetails.pincode', 'addressDetails.state'] as const;

/** A PIN code and a state make no sense abroad, so they are put aside until it is India again. */
export function HomeCountryField({ form, ...field }: CountryFieldProps & { form: DetailsForm }) {
  const country = useHomeCountry(form);
  const aside = useRef<(string | null | undefined)[]>([]);

  function change(typed: string) {
    field.onChange(typed);
    if ((homeIn(typed) === INDIA) === (country === INDIA)) return;
    const returning = aside.current;
    aside.current = form.getValues(SHARED_PARTS).slice();
    SHARED_PARTS.forEach((path, at) =>
      form.setValue(path, returning[at] ?? '', { shouldDirty: true }),
    );
    form.clearErrors([...SHARED_PARTS, 'addressDetails.taluka', 'addressDetails.district']);
  }

  return <CountryField {...field} optional={false} value={country} onChange={change} />;
}
