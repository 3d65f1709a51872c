import { useTranslation } from 'react-i18next';
import { addedCasteLabel, pickList } from '#shared/profile/added-castes.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import { isPlaceField } from '#shared/profile/places.ts';
import { currentLanguage } from '../texts.ts';
import { useAdditions } from './use-additions.ts';
import { usePlaces } from './use-places.ts';

export interface Choice {
  value: string;
  label: string;
}

/** Listed values and known places in the reader's language. */
export function useChoices() {
  const { t } = useTranslation('choices');
  const { castes } = useAdditions();
  const { placeLabel } = usePlaces();
  function labelOf(name: DetailField, value: string): string {
    if (isPlaceField(name)) return placeLabel(value);
    return addedCasteLabel(castes, name, value, currentLanguage()) ?? choiceLabel(t, name, value);
  }
  const optionsOf = (name: DetailField, chosenCaste?: string | null): Choice[] =>
    pickList(castes, name, chosenCaste).map((value) => ({ value, label: labelOf(name, value) }));
  return { labelOf, optionsOf };
}
