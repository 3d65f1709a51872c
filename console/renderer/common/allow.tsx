import { ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import type { Role } from '#shared/domain/staff.ts';
import { UnavailablePage } from './unavailable-page.tsx';
import { useStaff } from './use-staff.ts';

interface AllowProps {
  roles: readonly Role[];
  orTakesMoney?: boolean;
  children?: ReactNode;
}

/** Explains to other roles why a page is closed. It is the server that keeps them out. */
export function Allow({ roles, orTakesMoney, children }: AllowProps) {
  const { t } = useTranslation('console-common');
  const { role, takesMoney } = useStaff();
  if (roles.includes(role) || (orTakesMoney && takesMoney)) return children ?? <Outlet />;
  return (
    <UnavailablePage icon={<ShieldBan />} title={t('notAllowed.title')}>
      {t('notAllowed.text')}
    </UnavailablePage>
  );
}
