import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { parseDate } from '#shared/domain/input/date.ts';
import { parseTimeZone } from '#shared/domain/input/time-zone.ts';
import { COUNTRIES } from '#shared/domain/places/countries.ts';
import { cityOfZone } from '#shared/domain/time-zones.ts';
import { SelectField } from '../select-field.tsx';
import { countryOfZone, zonesOf } from './birth-zones.ts';
import { useCountryChoices } from './country-field.tsx';
import type { DetailsForm, useDetailField } from './use-details-form.ts';

interface Props {
  form: DetailsForm;
  zone: ReturnType<typeof useDetailField>;
}

/** Asks for the country, and for a city only if it has several clocks. Until then it is the value. */
export function BirthZonePicker({ form, zone: { value, setValue, input } }: Props) {
  const { t } = useTranslation('profile');
  const countries = useCountryChoices();
  const typedDate = useWatch({ control: form.control, name: 'personalDetails.dateOfBirth' });
  const date = parseDate(typedDate ?? '');
  const born = date.ok ? date.value : undefined;

  const chosen = value && parseTimeZone(value).ok ? value : '';
  const country = COUNTRIES.find((each) => each === value) ?? countryOfZone(chosen) ?? '';
  const zones = zonesOf(country, born);
  // A program or an import may have saved a zone that is not offered.
  if (chosen && !zones.some(({ name }) => name === chosen))
    zones.push({ name: chosen, cities: [cityOfZone(chosen)] });
  const asksCity = zones.length > (country ? 1 : 0);

  function chooseCountry(next: string) {
    const [only, another] = zonesOf(next, born);
    setValue(only && !another ? only.name : next);
  }

  const asked = { ...input, error: input.error && t('birthZone.needed'), placeholder: t('choose') };
  return (
    <>
      <SelectField
        {...(asksCity ? { placeholder: t('choose') } : asked)}
        label={t('birthZone.country')}
        hint={t('birthZone.why')}
        options={countries}
        value={country}
        onChange={({ target }) => chooseCountry(target.value)}
      />
      {asksCity && (
        <SelectField
          {...asked}
          label={t('birthZone.city')}
          options={zones.map(({ name, cities }) => ({ value: name, label: cities.join(', ') }))}
          value={chosen}
          onChange={({ target }) => setValue(target.value || country)}
        />
      )}
    </>
  );
}
