import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contracts/records/profile.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import { formatDate } from '#shared/domain/format.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

export const joinFacts = (...facts: (string | null | undefined)[]) =>
  facts.filter(Boolean).join(' · ');

/** The few facts that introduce a member, ready to show. Those not given are empty. */
export function useSummary({
  age,
  userDetails,
  cityNames,
}: Pick<Profile, 'userDetails' | 'cityNames'> & { age: number | null }) {
  const { t } = useTranslation('portal-card');
  const { labelOf } = useChoices();
  const language = currentLanguage();
  const { personalDetails: personal, basicDetails: basic, addressDetails } = userDetails;
  const label = (name: DetailField, value?: string | null) => (value ? labelOf(name, value) : '');
  const abroad = isAbroad(addressDetails) && label('country', addressDetails.country);
  return {
    name: personal.fullName ?? '',
    vitals: joinFacts(
      age === null ? '' : t('age', { age }),
      basic.heightCm ? formatHeight(basic.heightCm) : '',
      label('marriageStatus', personal.marriageStatus),
    ),
    community: joinFacts(label('religion', personal.religion), label('caste', personal.caste)),
    education: label('education', basic.education),
    occupation: label('occupation', basic.occupation),
    income:
      basic.income == null
        ? ''
        : t('income', { income: formatIncome(basic.incomeText ?? basic.income, language) }),
    // On demand: few cards show it, and the first date that a phone formats is slow.
    get born() {
      return personal.dateOfBirth ? formatDate(personal.dateOfBirth, language) : '';
    },
    city: [cityNames?.[language] ?? label('city', addressDetails.city), abroad]
      .filter(Boolean)
      .join(', '),
  };
}
