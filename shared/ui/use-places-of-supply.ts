import { useTranslation } from 'react-i18next';
import { PLACES_OF_SUPPLY } from '#shared/domain/gst.ts';
import { placeOfSupplyLabel } from '#shared/profile/place-of-supply-label.ts';

/** Where the person who pays may live, for a drop-down list. */
export function usePlacesOfSupply() {
  const { t } = useTranslation(['choices', 'payment-terms']);
  return PLACES_OF_SUPPLY.map((value) => ({ value, label: placeOfSupplyLabel(t, value) }));
}
