import { useTranslation } from 'react-i18next';
import type { Labelled } from '#shared/profile/labels.ts';
import { isOwnKey, type OwnKey } from '#shared/profile/own-fields.ts';
import { useFieldLabels } from '#shared/ui/profile/use-field-labels.ts';

/** The label of a path such as `basicDetails.income`, or of an export's column. */
export function useFieldLabel() {
  const { t } = useTranslation('fields');
  const columnLabel = useFieldLabels('column');
  return (path: string) => {
    const name = path.slice(path.lastIndexOf('.') + 1) as Labelled | OwnKey;
    return name === path || isOwnKey(name) ? columnLabel(name) : t(name, { defaultValue: name });
  };
}
