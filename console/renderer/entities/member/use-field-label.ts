import { useTranslation } from 'react-i18next';
import { EXPORT_COLUMNS } from '#shared/domain/export-columns.ts';

/** The label of a path such as `basicDetails.income`, or of an export's column. */
export function useFieldLabel() {
  const { t } = useTranslation(['fields', 'member-columns']);
  return (path: string) => {
    const column = EXPORT_COLUMNS.find((name) => name === path);
    if (column) return t(`member-columns:heading.${column}`);
    const name = path.slice(path.lastIndexOf('.') + 1);
    return t(name as keyof TextNamespaces['fields'], { defaultValue: name });
  };
}
