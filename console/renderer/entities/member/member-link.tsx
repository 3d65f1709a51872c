import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { MemberLink as Member } from '#shared/contracts/records/staff.ts';
import { memberPath } from './member-path.ts';

export function MemberLink({ member: { id, fullName, profileNumber } }: { member: Member }) {
  const { t } = useTranslation('console-common');
  if (id === null) return <span>{t('deletedMember', { profileNumber })}</span>;
  return <Link to={memberPath(id)}>{fullName ?? profileNumber}</Link>;
}
