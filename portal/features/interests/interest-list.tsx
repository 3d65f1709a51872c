import { HeartHandshake } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { NextPage } from '#portal/entities/interest/next-page.tsx';
import type { InterestBox } from '#shared/domain/interests.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { InterestCard } from './interest-card.tsx';

export function InterestList({ box, cursor }: { box: InterestBox; cursor?: string }) {
  const { t } = useTranslation('portal-interests');
  const { data, error, mutate } = usePost(
    '/user/interests',
    { box, cursor },
    { keepPreviousData: Boolean(cursor), dedupingInterval: 0 },
  );

  if (!data) return <LoadingOrError error={error} onRetry={mutate} skeleton="13rem" />;
  if (data.interests.length === 0 && !cursor) {
    return (
      <EmptyState
        icon={<HeartHandshake />}
        title={t(`empty.title.${box}`)}
        action={<ButtonLink to="/home">{t('empty.browse')}</ButtonLink>}
      >
        {t(`empty.text.${box}`)}
      </EmptyState>
    );
  }
  return (
    <>
      {data.interests.map((interest) => (
        <InterestCard key={interest.profile.id} {...interest} />
      ))}
      <NextPage list={box} cursor={data.nextCursor}>
        {(next) => <InterestList box={box} cursor={next} />}
      </NextPage>
    </>
  );
}
