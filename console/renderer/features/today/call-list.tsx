import { PhoneCall } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pager } from '#console/renderer/common/pager.tsx';
import { keyOf } from '#console/renderer/entities/follow-up/call-dialog.tsx';
import { Phones, Why } from '#console/renderer/entities/follow-up/call-facts.tsx';
import { formatListed, KEEP_FRESH } from '#console/renderer/entities/follow-up/use-today-counts.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import type { ToRing } from '#shared/contracts/calls/today.ts';
import { TODAY_PAGE_SIZE, type TodayList } from '#shared/domain/follow-ups.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './today.module.css';

interface CallListProps {
  list: TodayList;
  onRing: (row: ToRing) => void;
  /** Goes beside the heading. */
  children?: ReactNode;
}

export function CallList({ list, onRing, children }: CallListProps) {
  const { t } = useTranslation(['console-today', 'member-columns']);
  const [page, setPage] = useState(0);
  const { data, error, mutate } = usePost('/admin/today', { list, page }, KEEP_FRESH);
  if (page > 0 && data?.rows.length === 0) setPage(page - 1);
  const name = list === 'mine' || list === 'everyone' ? 'followUps' : list;

  return (
    <Card className={styles.list} aria-label={t(`list.${name}`)}>
      <div className={styles.heading}>
        <h2>
          {t(`list.${name}`)}{' '}
          {data && data.total > 0 && <Badge tone="primary">{formatListed(data.total)}</Badge>}
        </h2>
        {children}
      </div>
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
      {data?.total === 0 && <p className={styles.empty}>{t(`empty.${name}`)}</p>}
      {data && data.total > 0 && (
        <ul className={styles.rows}>
          {data.rows.map((row) => (
            <li key={keyOf(row)}>
              <div>
                <MemberLink member={row.member} />
                <small>
                  {[
                    row.member.fullName && row.member.profileNumber,
                    t(`member-columns:languages.${row.language}`),
                    row.officeRun && t('officeRun'),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </div>
              <Why row={row} />
              <Phones phones={row.phones.slice(0, 1)} />
              <Button
                variant="secondary"
                size="small"
                icon={<PhoneCall />}
                onClick={() => onRing(row)}
              >
                {t('call.open')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {data && data.total > TODAY_PAGE_SIZE && (
        <Pager
          page={page}
          pageSize={TODAY_PAGE_SIZE}
          total={data.total}
          onPage={setPage}
          label={t(`list.${name}`)}
        />
      )}
    </Card>
  );
}
