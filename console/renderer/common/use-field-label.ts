import { useTranslation } from 'react-i18next';

/** The label for a path such as `basicDetails.income`. An unknown one shows as its last part. */
export function useFieldLabel() {
  const { t } = useTranslation('fields');
  return (path: string) => {
    const name = path.slice(path.lastIndexOf('.') + 1);
    return t(name as keyof TextNamespaces['fields'], { defaultValue: name });
  };
}
