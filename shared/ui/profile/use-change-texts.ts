import { useTranslation } from 'react-i18next';
import type { WaitingChange } from '#shared/contracts/records/member.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { useChoices } from './use-choices.ts';

/** Changes that wait for review, in the reader's words. */
export function useChangeTexts(changes: WaitingChange[]) {
  const { t } = useTranslation('fields');
  const { labelOf } = useChoices();
  return changes.map(({ field, approved, wanted }) => {
    const show = (value: string) =>
      !isField(field) || FIELD[field].kind === 'mobile'
        ? formatMobile(value).replaceAll(' ', '\u00A0')
        : labelOf(field, value);
    return { field, label: t(field), approved: approved && show(approved), wanted: show(wanted) };
  });
}
