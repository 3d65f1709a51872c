import { useTranslation } from 'react-i18next';
import { fieldLabel, type Labelled, type LabelUse } from '#shared/profile/labels.ts';
import { nameIn } from '#shared/profile/named.ts';
import { isOwnKey, ownFieldOf, type OwnKey } from '#shared/profile/own-fields.ts';
import { currentLanguage } from '../texts.ts';
import { useAdditions } from './use-additions.ts';

/** `fieldLabel`, for the owners' fields too. */
export function useFieldLabels(use: LabelUse, language = currentLanguage()) {
  const { t } = useTranslation('fields', { lng: language });
  const { fields } = useAdditions();
  return (name: Labelled | OwnKey): string => {
    if (!isOwnKey(name)) return fieldLabel(t, name, use);
    const field = ownFieldOf(fields, name);
    return field ? nameIn(field, language) : '';
  };
}
