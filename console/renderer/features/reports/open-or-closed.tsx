import { useTranslation } from 'react-i18next';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';

/** Which of the reports or complaints the address asks for. */
export function shownIn(address: URLSearchParams) {
  return {
    show: address.get('show') === 'closed' ? 'closed' : 'open',
    page: Number(/^\d{1,5}$/.exec(address.get('page') ?? '')?.[0] ?? 0),
  } as const;
}

interface OpenOrClosedProps {
  value: 'open' | 'closed';
  onChange: (show: string) => void;
}

export function OpenOrClosed({ value, onChange }: OpenOrClosedProps) {
  const { t } = useTranslation('console-reports');
  return (
    <ChoiceGroup
      hideLabel
      label={t('show.label')}
      options={[
        { value: 'open', label: t('show.open') },
        { value: 'closed', label: t('show.closed') },
      ]}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
