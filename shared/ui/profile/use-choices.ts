import { useTranslation } from 'react-i18next';
import { addedCasteLabel, pickList } from '#shared/profile/added-castes.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import { currentLanguage } from '../texts.ts';
import { useAdditions } from './use-additions.ts';

export interface Choice {
  value: string;
  label: string;
}

/** Listed values in the reader's language. */
export function useChoices() {
  const { t } = useTranslation('choices');
  const { castes } = useAdditions();
  const labelOf = (name: DetailField, value: string) =>
    addedCasteLabel(castes, name, value, currentLanguage()) ?? choiceLabel(t, name, value);
  const optionsOf = (name: DetailField, chosenCaste?: string | null): Choice[] =>
    pickList(castes, name, chosenCaste).map((value) => ({ value, label: labelOf(name, value) }));
  return { labelOf, optionsOf };
}
