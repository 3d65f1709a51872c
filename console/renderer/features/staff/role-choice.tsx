import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { ROLES } from '#shared/domain/staff.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';

export function RoleChoice(group: Omit<ComponentProps<typeof ChoiceGroup>, 'label' | 'options'>) {
  const { t } = useTranslation(['console-staff', 'review']);
  const options = ROLES.map((value) => ({
    value,
    label: t(`review:role.${value}`),
    hint: t(`powers.${value}`),
  }));
  return <ChoiceGroup label={t('role')} look="list" options={options} {...group} />;
}
