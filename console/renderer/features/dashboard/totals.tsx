import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Output } from '#shared/contracts/table.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import styles from './dashboard.module.css';
import { membersWhoJoined, paymentsReceived } from './list-links.ts';

export function Totals(totals: Output<'/admin/user/getDashboard'>) {
  const { t } = useTranslation('console-dashboard');
  const { role } = useStaff();
  const today = { from: totals.today, to: totals.today };
  return (
    <div className={styles.totals}>
      <Total
        label={t('totals.users')}
        figure={formatCount(totals.totalUsers)}
        to={membersWhoJoined()}
      />
      <Total
        label={t('totals.usersToday')}
        figure={formatCount(totals.totalUsersToday)}
        to={membersWhoJoined(today)}
      />
      <Total
        label={t('totals.income')}
        figure={formatRupees(totals.totalIncome)}
        to={paymentsReceived(role)}
      />
      <Total
        label={t('totals.incomeToday')}
        figure={formatRupees(totals.totalIncomeToday)}
        to={paymentsReceived(role, today)}
      />
      <Total
        label={t('totals.married')}
        figure={formatCount(totals.married)}
        note={t('totals.metHere', { number: formatCount(totals.marriedHere) })}
      />
    </div>
  );
}

interface TotalProps {
  label: string;
  figure: string;
  note?: string;
  to?: string;
}

export function Total({ label, figure, note, to }: TotalProps) {
  const content = (
    <>
      <span>{label}</span> <strong>{figure}</strong>
      {note && <small>{note}</small>}
    </>
  );
  if (!to) return <div className={styles.total}>{content}</div>;
  return (
    <Link to={to} className={styles.total}>
      {content}
      {!note && <ChevronRight />}
    </Link>
  );
}
