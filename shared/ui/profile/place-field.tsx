import { PickField, type PickFieldProps } from './pick-field.tsx';
import { usePlaces } from './use-places.ts';

/** Suggests known places, and takes any other as it is typed. */
export function PlaceField(field: Omit<PickFieldProps, 'options'>) {
  const { placeLabel, suggestPlaces } = usePlaces();
  const { value } = field;
  // Only a picked place is put in the reader's language: a person's own words are theirs to edit.
  const picked = suggestPlaces(value).some((place) => place.value === value);
  const options = picked ? [{ value, label: placeLabel(value) }] : [];
  return <PickField {...field} options={options} suggest={suggestPlaces} />;
}
