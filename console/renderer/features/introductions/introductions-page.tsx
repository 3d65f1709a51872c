import { Handshake } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Filters, type Filter } from '#console/renderer/common/filters.tsx';
import { ListPager, ListResult } from '#console/renderer/common/list-result.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { IntroductionList } from '#console/renderer/entities/introduction/introduction-list.tsx';
import { introductionCalls } from '#shared/contracts/calls/introductions.ts';
import { INTRODUCTION_STAGES, INTRODUCTION_WAYS } from '#shared/domain/introductions.ts';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { usePost } from '#shared/ui/use-call.ts';

export function IntroductionsPage() {
  const { t } = useTranslation('console-introductions');
  const { input } = introductionCalls['/admin/introductions'];
  const { values, unreadable, change, clearing } = useAddress(input);
  const call = usePost('/admin/introductions', values, { keepPreviousData: true });
  const { data, isLoading } = call;
  const named = data?.introductions
    .flatMap(({ to, of }) => [to.member, of.member])
    .find(({ id }) => id === values.userId);

  const filters: Filter<keyof typeof values>[] = [
    {
      name: 'stage',
      label: t('filter.stage'),
      kind: 'choice',
      options: INTRODUCTION_STAGES.map((value) => ({ value, label: t(`stage.${value}`) })),
    },
    {
      name: 'how',
      label: t('filter.how'),
      kind: 'choice',
      options: INTRODUCTION_WAYS.map((value) => ({ value, label: t(`way.${value}`) })),
    },
    { name: 'userId', label: t('filter.member'), kind: 'linked', shown: named?.fullName ?? '…' },
  ];

  return (
    <Page title={t('title')} lead={t('lead')}>
      <Filters {...{ filters, values, unreadable }} onChange={change} />
      <ListResult
        call={call}
        isEmpty={!isLoading && data?.total === 0}
        empty={
          <EmptyState icon={<Handshake />} title={t('empty.title')}>
            {t('empty.text')}
          </EmptyState>
        }
        onClear={clearing(filters.map(({ name }) => name))}
      >
        {data ? (
          <>
            <Card aria-busy={isLoading}>
              <IntroductionList introductions={data.introductions} />
            </Card>
            <ListPager {...values} total={data.total} busy={isLoading} onChange={change} />
          </>
        ) : (
          <Spinner />
        )}
      </ListResult>
    </Page>
  );
}
