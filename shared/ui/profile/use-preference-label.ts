import { useTranslation } from 'react-i18next';
import type { RankedPreference } from '#shared/domain/preferences/fields.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { TABLE } from '#shared/profile/table.ts';

/** Names a preference by what it asks about: "Age", where the form says "Partner's age". */
export function usePreferenceLabel() {
  const { t } = useTranslation('fields');
  return (preference: RankedPreference) =>
    fieldLabel(t, TABLE.partnerpreferences[preference].wants, 'column');
}
