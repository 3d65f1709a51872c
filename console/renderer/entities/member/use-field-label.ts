import { useTranslation } from 'react-i18next';
import { fieldLabel, type Labelled } from '#shared/profile/labels.ts';

/** The label of a path such as `basicDetails.income`, or of an export's column. */
export function useFieldLabel() {
  const { t } = useTranslation('fields');
  return (path: string) => {
    const name = path.slice(path.lastIndexOf('.') + 1) as Labelled;
    return name === path ? fieldLabel(t, name, 'column') : t(name, { defaultValue: name });
  };
}
