import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { useMember } from '#portal/entities/member/use-member.ts';
import { usesHoroscopeMatching } from '#shared/domain/horoscope/quarters.ts';
import { FilterControl } from '#shared/ui/filters/filter-control.tsx';
import type { FilterName } from '#shared/ui/filters/filters.ts';
import type { FilterForm } from '#shared/ui/filters/use-filter-form.ts';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { addressOfSearch } from './search-address.ts';
import { useSearchQuery } from './use-search-query.ts';

/** The filters that leave out whoever shares this answer with the member. */
const COMPARED_WITH = { notMyGotra: 'gotra', notMyRelatives: 'relatedSurnames' } as const;

/** A filter's control, with a word on what it needs from the member's own profile. */
export function MemberFilter({ form, name }: { form: FilterForm; name: FilterName }) {
  const { t } = useTranslation(['filters', 'validation']);
  const { userDetails } = useMember();
  const { labelOf } = useChoices();
  const { pathname } = useLocation();
  const { filters, sort } = useSearchQuery();

  function needs() {
    if (name === 'minPoints') {
      const unusable = !usesHoroscopeMatching(userDetails?.basicDetails);
      return { unusable, hint: t(unusable ? 'validation:pointsNeedHoroscope' : 'pointsHint') };
    }
    if (name !== 'notMyGotra' && name !== 'notMyRelatives') return {};
    const field = COMPARED_WITH[name];
    const given = userDetails?.familyDetails?.[field];
    if (given) return { hint: t(`mine.${field}.leavesOut`, { given: labelOf(field, given) }) };
    const search = `${pathname}?${addressOfSearch(form.filters ?? filters, sort)}`;
    const hint = (
      <>
        {t(`mine.${field}.missing`)}{' '}
        <Link to={`/updateProfile#${field}`} state={{ search }}>
          {t(`mine.${field}.add`)}
        </Link>
      </>
    );
    return { unusable: true, hint };
  }

  return <FilterControl form={form} name={name} {...needs()} />;
}
