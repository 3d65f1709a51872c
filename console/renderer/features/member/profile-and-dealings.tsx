import { useTranslation } from 'react-i18next';
import { CaseNotices } from '#console/renderer/entities/case/case-notices.tsx';
import { Details } from '#console/renderer/entities/case/details.tsx';
import { Identity } from '#console/renderer/entities/case/identity.tsx';
import { Pane, Panes } from '#console/renderer/entities/case/panes.tsx';
import { Timeline } from '#console/renderer/entities/case/timeline.tsx';
import { OfficeCard } from '#console/renderer/entities/office/office-card.tsx';
import { CallsCard } from '#console/renderer/entities/follow-up/calls-card.tsx';
import { IntroductionsCard } from '#console/renderer/entities/introduction/introductions-card.tsx';
import { RightsCard } from '#console/renderer/entities/rights/rights-card.tsx';
import { SignInCard } from '#console/renderer/entities/takeover/sign-in-card.tsx';
import { MemberCard } from '#console/renderer/entities/member/member-card.tsx';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';

interface ProfileAndDealingsProps {
  reviewCase: ReviewCase;
  onShown?: (url: string) => void;
}

/** Who the member is, beside what the office has done for them. */
export function ProfileAndDealings({ reviewCase, onShown }: ProfileAndDealingsProps) {
  const { t } = useTranslation('console-case');
  const { member } = reviewCase;
  return (
    <Panes
      id="sobat-member"
      left={
        <Pane aria-label={t('profile')}>
          <Identity {...{ member, onShown }} />
          <CaseNotices reviewCase={reviewCase} />
          <OfficeCard member={member} />
          <Details accountFirst={!member.officeRun} member={member} />
        </Pane>
      }
      right={
        <Pane aria-label={t('dealings')}>
          <IntroductionsCard member={member} />
          <CallsCard member={member} />
          <MemberCard title={t('history.title')}>
            <Timeline userId={member.id} />
          </MemberCard>
          <SignInCard member={member} />
          <RightsCard member={member} />
        </Pane>
      }
    />
  );
}
