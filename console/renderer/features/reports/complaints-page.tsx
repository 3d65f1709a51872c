import { CheckCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { ListResult } from '#console/renderer/common/list-result.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { Pager } from '#console/renderer/common/pager.tsx';
import { TypedFilter } from '#console/renderer/common/typed-filter.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { ComplaintDetail, ComplaintStatus } from './complaint-detail.tsx';
import { OpenOrClosed, shownIn } from './open-or-closed.tsx';
import styles from './reports.module.css';
import { useChosen, useLiveQueue } from './use-chosen.ts';

const PAGE_SIZE = 10;

export function ComplaintsPage() {
  const { t } = useTranslation(['console-complaints', 'review']);
  const [address, setAddress] = useSearchParams();
  const { show, page } = shownIn(address);
  const reference = address.get('reference')?.slice(0, 40) ?? '';
  const live = useLiveQueue();
  const input = { open: show === 'open', reference, page, pageSize: PAGE_SIZE };
  const call = usePost('/admin/complaints', input, live);
  const { data } = call;
  const { item, unlisted, moveOn } = useChosen(
    JSON.stringify(input),
    data?.complaints,
    address.get('id'),
  );
  const alone = usePost(
    '/admin/complaints',
    unlisted ? { reference: unlisted.reference } : null,
    live,
  );
  const chosen = alone.data?.complaints[0] ?? item;
  // A reference finds its complaint whether open or closed, so the switch follows what was found.
  const found = reference && chosen && (chosen.outcome ? 'closed' : 'open');

  const go = (to: Record<string, string>) => setAddress({ show, ...to }, { replace: 'id' in to });
  const choose = (id: string) => go({ reference, page: String(page), id });

  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      actions={
        <>
          <TypedFilter
            hideLabel
            label={t('reference')}
            placeholder={t('reference')}
            value={reference}
            onChange={(typed) => go({ reference: typed })}
          />
          <OpenOrClosed value={found || show} onChange={(next) => go({ show: next })} />
        </>
      }
    >
      <ListResult
        // A refresh that fails must not take a half-written answer with it.
        call={{ error: data ? undefined : call.error, mutate: call.mutate }}
        isEmpty={data?.total === 0 && !chosen}
        empty={<EmptyState tone="success" icon={<CheckCheck />} title={t(`empty.${show}`)} />}
        onClear={reference ? () => go({}) : undefined}
      >
        {data ? (
          <div className={styles.columns}>
            <div className={styles.side}>
              <ul className={styles.list} aria-label={t('title')}>
                {data.complaints.map((complaint) => (
                  <li key={complaint.id}>
                    <button
                      type="button"
                      aria-current={complaint.id === chosen?.id}
                      onClick={() => choose(complaint.id)}
                    >
                      <strong>{complaint.name}</strong>
                      <span>{t(`review:category.${complaint.topic}`)}</span>
                      <ComplaintStatus complaint={complaint} />
                    </button>
                  </li>
                ))}
              </ul>
              <Pager
                page={page}
                pageSize={PAGE_SIZE}
                total={data.total}
                onPage={(to) => go({ page: String(to) })}
              />
            </div>
            {chosen && <ComplaintDetail key={chosen.id} complaint={chosen} onClosed={moveOn} />}
          </div>
        ) : (
          <Spinner page />
        )}
      </ListResult>
    </Page>
  );
}
