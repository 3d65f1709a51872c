import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlacesOfSupply } from '#shared/ui/use-places-of-supply.ts';
import { SelectField } from '#shared/ui/select-field.tsx';

type BuyerStateFieldProps = ComponentProps<'select'> & { missing: boolean };

export function BuyerStateField({ missing, ...select }: BuyerStateFieldProps) {
  const { t } = useTranslation('portal-payment');
  const places = usePlacesOfSupply();
  return (
    <SelectField
      label={t('pay.state')}
      hint={t('pay.stateHint')}
      error={missing ? t('pay.stateNeeded') : undefined}
      placeholder={t('pay.chooseState')}
      autoComplete="address-level1"
      options={places}
      {...select}
    />
  );
}
