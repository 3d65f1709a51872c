import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { STATES } from '#shared/domain/states.ts';
import { SelectField } from '#shared/ui/select-field.tsx';

type BuyerStateFieldProps = ComponentProps<'select'> & { missing: boolean };

export function BuyerStateField({ missing, ...select }: BuyerStateFieldProps) {
  const { t } = useTranslation(['portal-payment', 'choices']);
  return (
    <SelectField
      label={t('pay.state')}
      hint={t('pay.stateHint')}
      error={missing ? t('pay.stateNeeded') : undefined}
      placeholder={t('pay.chooseState')}
      autoComplete="address-level1"
      options={STATES.map((value) => ({ value, label: choiceLabel(t, 'state', value) }))}
      {...select}
    />
  );
}
