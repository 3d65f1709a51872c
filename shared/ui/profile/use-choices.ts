import { useTranslation } from 'react-i18next';
import { choiceLabel, LABELLED_CHOICES, type ChoiceKind } from '#shared/profile/choice-label.ts';

export interface Choice {
  value: string;
  label: string;
}

/** Listed values in the reader's language. */
export function useChoices() {
  const { t } = useTranslation('choices');
  const labelOf = (kind: ChoiceKind, value: string) => choiceLabel(t, kind, value);
  const choicesOf = (kind: ChoiceKind): Choice[] =>
    LABELLED_CHOICES[kind].map((value) => ({ value, label: labelOf(kind, value) }));
  return { labelOf, choicesOf };
}
