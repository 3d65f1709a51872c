import { Archive } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { formatWhen } from '#console/renderer/common/format.ts';
import { ListResult } from '#console/renderer/common/list-result.tsx';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { Pager } from '#console/renderer/common/pager.tsx';
import { HoldActions, PlaceHoldButton } from '#console/renderer/entities/rights/hold-actions.tsx';
import styles from '#console/renderer/entities/rights/rights.module.css';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { privacyCalls } from '#shared/contracts/calls/privacy.ts';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { usePost } from '#shared/ui/use-call.ts';

const PAGE_SIZE = 20;
const holdsAddress = privacyCalls['/admin/holds'].input.pick(['page']);

export function HoldsPage() {
  const { t } = useTranslation('console-rights');
  const { values, change } = useAddress(holdsAddress);
  const page = values.page ?? 0;
  const call = usePost('/admin/holds', { page, pageSize: PAGE_SIZE });
  const { data } = call;

  return (
    <Page
      width="narrow"
      title={t('hold.title')}
      lead={t('hold.lead')}
      actions={<PlaceHoldButton />}
    >
      <ListResult
        call={call}
        isEmpty={data?.total === 0}
        empty={<EmptyState icon={<Archive />} title={t('hold.none')} />}
      >
        {!data && <Spinner page />}
        {data?.holds.map(({ member, reason, by, at }) => (
          <Card
            key={member.profileNumber}
            className={styles.card}
            aria-label={member.profileNumber}
          >
            <h2>
              <MemberLink member={member} />
            </h2>
            <p>{reason}</p>
            <small>{[member.profileNumber, by, formatWhen(at)].join(' · ')}</small>
            <div className={styles.buttons}>
              <HoldActions profileNumber={member.profileNumber} />
            </div>
          </Card>
        ))}
        <Pager
          page={page}
          pageSize={PAGE_SIZE}
          total={data?.total ?? 0}
          onPage={(next) => change({ page: next })}
        />
      </ListResult>
    </Page>
  );
}
