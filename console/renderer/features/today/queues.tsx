import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { useBacklog } from '#console/renderer/entities/case/use-backlog.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import styles from './today.module.css';

const PAGE_OF_QUEUE = [
  ['profiles', 'review'],
  ['photos', 'photos'],
  ['texts', 'texts'],
  ['reports', 'reports'],
  ['complaints', 'complaints'],
  ['confirmations', 'confirmations'],
] as const;

/** Links to the work that needs no phone, where there is some that this staff member can do. */
export function Queues({ withoutConsent, drafts }: { withoutConsent: number; drafts: number }) {
  const { t } = useTranslation(['console-today', 'console-app']);
  const reviews = isReviewer(useStaff());
  const backlog = useBacklog();
  const queues = [
    ...PAGE_OF_QUEUE.map(([queue, page]) => ({
      to: `/admin/${page}`,
      label: t(`console-app:page.${page}`),
      waiting: reviews || queue === 'confirmations' ? (backlog?.[queue].waiting ?? 0) : 0,
    })),
    { to: '/admin/biodatas', label: t('console-app:page.biodatas'), waiting: drafts },
    { to: '/admin/members?consent=missing', label: t('withoutConsent'), waiting: withoutConsent },
  ].filter(({ waiting }) => waiting > 0);
  if (queues.length === 0) return null;

  return (
    <nav className={styles.queues} aria-label={t('queues')}>
      <h2>{t('queues')}</h2>
      {queues.map(({ to, label, waiting }) => (
        <ButtonLink key={to} to={to} variant="secondary" size="small">
          {label} <Badge tone="primary">{formatCount(waiting)}</Badge>
        </ButtonLink>
      ))}
    </nav>
  );
}
