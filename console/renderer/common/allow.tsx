import { ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import type { Role } from '#shared/domain/staff.ts';
import { UnavailablePage } from './unavailable-page.tsx';
import { useStaff } from './use-staff.ts';

/** Explains to other roles why a page is closed. It is the server that keeps them out. */
export function Allow({ roles, children }: { roles: readonly Role[]; children?: ReactNode }) {
  const { t } = useTranslation('console-common');
  const { role } = useStaff();
  if (roles.includes(role)) return children ?? <Outlet />;
  return (
    <UnavailablePage icon={<ShieldBan />} title={t('notAllowed.title')}>
      {t('notAllowed.text')}
    </UnavailablePage>
  );
}
