import { CircleCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '#console/renderer/common/page.tsx';
import { ListPager } from '#console/renderer/common/list-result.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import { WaitingConfirmation } from '#console/renderer/entities/takeover/waiting-confirmation.tsx';
import { takeoverCalls } from '#shared/contracts/calls/accounts/takeover.ts';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';

export function ConfirmationsPage() {
  const { t } = useTranslation(['console-invitations', 'console-app']);
  const address = useAddress(takeoverCalls['/admin/confirmations'].input);
  const { data, error, isLoading, mutate } = usePost('/admin/confirmations', address.values);

  return (
    <Page width="narrow" title={t('console-app:page.confirmations')} lead={t('confirm.lead')}>
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
      {data?.total === 0 && <EmptyState icon={<CircleCheck />} title={t('confirm.empty')} />}
      {data?.confirmations.map((each) => (
        <Card key={each.member.profileNumber}>
          <MemberLink member={each.member} />
          <WaitingConfirmation {...each} />
        </Card>
      ))}
      {data && data.total > data.confirmations.length && (
        <ListPager
          {...address.values}
          total={data.total}
          busy={isLoading}
          onChange={address.change}
        />
      )}
    </Page>
  );
}
