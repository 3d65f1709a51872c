import { useTranslation } from 'react-i18next';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import type { DetailField } from '#shared/profile/fields.ts';

export interface Choice {
  value: string;
  label: string;
}

/** Listed values in the reader's language. */
export function useChoices() {
  const { t } = useTranslation('choices');
  return { labelOf: (name: DetailField, value: string) => choiceLabel(t, name, value) };
}
