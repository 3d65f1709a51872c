import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/entities/member/use-member.ts';
import { usesHoroscopeMatching } from '#shared/domain/horoscope/quarters.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { useFilterLabels } from './use-filter-labels.ts';

const MINIMUMS = ['18', '21', '25', '28', '33'];

interface PointsFilterProps {
  value: string;
  onChange: (value: string) => void;
}

/** Not offered before approval, nor to those who keep out of horoscopes. */
export function PointsFilter({ value, onChange }: PointsFilterProps) {
  const { t } = useTranslation(['portal-search', 'validation']);
  const { nameOf, valueLabel } = useFilterLabels();
  const { state, userDetails } = useMember();
  const basic = userDetails?.basicDetails;
  if (state !== 'active' || basic?.gunaMilan === 'no') return null;

  const usable = usesHoroscopeMatching(basic);
  const minimums = value && !MINIMUMS.includes(value) ? [value, ...MINIMUMS] : MINIMUMS;
  return (
    <SelectField
      label={nameOf('minPoints')}
      hint={usable ? t('points.hint') : t('validation:pointsNeedHoroscope')}
      disabled={!usable}
      placeholder={t('any')}
      options={minimums.map((least) => ({ value: least, label: valueLabel('minPoints', least) }))}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
