import { useTranslation } from 'react-i18next';
import { LIST_STATUSES, type ListQuery } from '#shared/contracts/calls/directory.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import { EXPIRING_DAYS } from '#shared/domain/office.ts';
import { STAGES } from '#shared/domain/stages.ts';
import type { Filter } from '#console/renderer/common/filters.tsx';

export type MemberFilter = Filter<Exclude<keyof ListQuery, 'ownFields'>>;

const LIST_OF_STATUS = {
  PENDING: 'pending',
  ACTIVE: 'active',
  REJECT: 'rejected',
  INCOMPLETE: 'incomplete',
} as const;

/** The filters that only staff have. */
export function useMemberFilters({ withStatus }: { withStatus: boolean }): MemberFilter[] {
  const { t } = useTranslation(['console-lists', 'fields', 'choices', 'review']);
  const stages = STAGES.map((value) => ({ value, label: t(`review:stage.${value}`) }));
  const yesOrNo = [
    { value: 'true', label: t('filter.yes') },
    { value: 'false', label: t('filter.no') },
  ];

  const filters: MemberFilter[] = [
    {
      name: 'status',
      label: t('fields:status'),
      kind: 'choice',
      options: LIST_STATUSES.map((value) => ({
        value,
        label: t(`review:state.${LIST_OF_STATUS[value]}`),
      })),
    },
    {
      name: 'gender',
      label: t('fields:gender'),
      kind: 'choice',
      options: GENDERS.map((value) => ({ value, label: choiceLabel(t, 'gender', value) })),
    },
    {
      name: 'membership',
      label: t('filter.membership'),
      kind: 'choice',
      options: [
        { value: 'expiring', label: t('filter.expiring', { days: EXPIRING_DAYS }) },
        { value: 'lapsed', label: t('filter.lapsed') },
      ],
    },
    { name: 'officeRun', label: t('filter.officeRun'), kind: 'choice', options: yesOrNo },
    {
      name: 'consent',
      label: t('filter.consent'),
      kind: 'choice',
      options: (['missing', 'given', 'withdrawn'] as const).map((value) => ({
        value,
        label: t(`filter.consents.${value}`),
      })),
    },
    { name: 'hasSignIn', label: t('filter.hasSignIn'), kind: 'choice', options: yesOrNo },
    { name: 'hasRemark', label: t('filter.hasRemark'), kind: 'choice', options: yesOrNo },
    { name: 'stage', label: t('filter.stage'), kind: 'choice', options: stages },
    { name: 'reached', label: t('filter.reached'), kind: 'choice', options: stages },
    {
      name: 'suspended',
      label: t('review:state.suspended'),
      kind: 'choice',
      options: yesOrNo,
    },
    { name: 'notice', label: t('filter.notice'), kind: 'linked', shown: t('filter.meantFor') },
    { name: 'fromImport', label: t('filter.import'), kind: 'linked', shown: t('filter.itsPeople') },
    { name: 'joinedFrom', label: t('filter.joinedFrom'), kind: 'date' },
    { name: 'joinedTo', label: t('filter.joinedTo'), kind: 'date' },
    { name: 'submittedFrom', label: t('filter.submittedFrom'), kind: 'date' },
    { name: 'submittedTo', label: t('filter.submittedTo'), kind: 'date' },
  ];
  return filters.filter(({ name }) => withStatus || name !== 'status');
}
