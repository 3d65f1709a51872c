import { OUTSIDE_INDIA, type PlaceOfSupply } from '#shared/domain/gst.ts';
import { choiceLabel } from './choice-label.ts';

type Translate = (key: string, options: { defaultValue: string }) => string;

export const placeOfSupplyLabel = (t: Translate, place: PlaceOfSupply) =>
  place === OUTSIDE_INDIA
    ? t('payment-terms:outsideIndia', { defaultValue: place })
    : choiceLabel(t, 'state', place);
