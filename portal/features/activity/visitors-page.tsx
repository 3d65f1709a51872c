import { Eye } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Aside } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { profilePath } from '#portal/entities/profile/profile-path.ts';
import { joinFacts, useSummary } from '#portal/entities/profile/use-summary.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { NEWS_DAYS } from '#shared/domain/staying-in-touch.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { ActivityList, ActivityRow } from './activity-list.tsx';

function Visitor({ profile, at }: { profile: Profile; at: string }) {
  const { name, vitals, city } = useSummary(profile);
  return (
    <ActivityRow to={profilePath(profile.id)} profile={profile} at={at}>
      <strong>{name}</strong>
      <small>{joinFacts(vitals, city)}</small>
    </ActivityRow>
  );
}

export default function VisitorsPage() {
  const { t } = useTranslation(['portal-activity', 'portal-interests', 'portal-card', 'choices']);
  const { showViews } = useMember();
  const { data, error, mutate } = usePost('/user/visitors', {});

  function content() {
    if (!data) return <LoadingOrError error={error} onRetry={mutate} />;
    if (data.visitors.length === 0) {
      return (
        <EmptyState icon={<Eye />} title={t('visitors.empty')}>
          {t('visitors.advice')}
        </EmptyState>
      );
    }
    return (
      <ActivityList
        first={data}
        path="/user/visitors"
        rowsOf={({ visitors }) =>
          visitors.map((each) => <Visitor key={each.profile.id} {...each} />)
        }
      />
    );
  }

  return (
    <Page title={t('visitors.title')} lead={t('visitors.lead', { days: NEWS_DAYS })}>
      {content()}
      <Aside>
        {showViews ? t('visitors.yoursShown') : t('visitors.yoursHidden')}{' '}
        <Link to="/account#staying-in-touch">{t('visitors.change')}</Link>
      </Aside>
    </Page>
  );
}
