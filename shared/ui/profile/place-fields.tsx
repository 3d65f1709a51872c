import { MapPin } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { parsePinCode } from '#shared/domain/input/pin-code.ts';
import { parseState } from '#shared/domain/states.ts';
import { Button } from '../button.tsx';
import { useGet } from '../use-call.ts';
import { followPinCode, type Pairing, type Place } from './dependent-fields.ts';
import styles from './details-fields.module.css';
import { PickField, type PickFieldProps } from './pick-field.tsx';
import { PlaceField } from './place-field.tsx';
import { useChoices } from './use-choices.ts';
import type { DetailsForm } from './use-details-form.ts';

const DISTRICT = 'addressDetails.district';
const STATE = 'addressDetails.state';
const UNCHANGING = { revalidateOnFocus: false, revalidateIfStale: false };

export function DistrictField({
  form,
  ...field
}: Omit<PickFieldProps, 'options' | 'form'> & { form: DetailsForm }) {
  const { labelOf } = useChoices();
  const state = parseState(useWatch({ control: form.control, name: STATE }) ?? '');
  const { data } = useGet(
    '/places/districts',
    state.ok ? { state: state.value } : null,
    UNCHANGING,
  );
  const options = (data?.districts ?? []).map((value) => ({
    value,
    label: labelOf('district', value),
  }));
  return state.ok ? <PickField {...field} options={options} /> : <PlaceField {...field} />;
}

/** The district follows the PIN code. One that a person has just typed is only offered another. */
export function PinCodePlaces({ form, typed }: { form: DetailsForm; typed: string }) {
  const { t } = useTranslation('profile');
  const { labelOf } = useChoices();
  const [district, state] = useWatch({ control: form.control, name: [DISTRICT, STATE] });
  const pinCode = parsePinCode(typed);
  const code = pinCode.ok ? pinCode.value : null;
  const input = code ? { pincode: code } : null;
  const places = useGet('/places/pinCode', input, UNCHANGING).data?.places;

  const pairing = useRef<Pairing>({ code, district: code ? district : undefined });

  function fillIn(place: Place) {
    pairing.current.district = place.district;
    form.setValue(DISTRICT, place.district, { shouldDirty: true, shouldValidate: true });
    form.setValue(STATE, place.state, { shouldDirty: true, shouldValidate: true });
  }

  const follow = useEffectEvent((newCode: string | null, found: typeof places) => {
    const next = followPinCode(pairing.current, newCode, form.getValues(DISTRICT), found);
    pairing.current = next.pairing;
    if (next.clear) form.setValue(DISTRICT, '', { shouldDirty: true });
    if (next.place) fillIn(next.place);
  });
  useEffect(() => follow(code, places), [code, places]);

  if (!places?.length) return null;
  return (
    <div className={styles.places} role="group" aria-label={t('placesOfPinCode')}>
      {places.map((place) => (
        <Button
          key={`${place.district} ${place.state}`}
          variant="secondary"
          size="small"
          icon={<MapPin />}
          aria-pressed={place.district === district && place.state === state}
          onClick={() => fillIn(place)}
        >
          {labelOf('district', place.district)}, {labelOf('state', place.state)}
        </Button>
      ))}
    </div>
  );
}
