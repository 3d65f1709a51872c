import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/common/use-member.ts';
import { DeleteCard } from './delete-card.tsx';
import { DevicesCard } from './devices-card.tsx';
import { BlockedCard, ContactViewersCard, PhotoRequestsCard } from './people-cards.tsx';
import { SignInCard } from './sign-in-card.tsx';
import { StandingCard } from './standing-card.tsx';
import { VisibilityCard } from './visibility-card.tsx';

export function AccountPage() {
  const { t } = useTranslation(['portal-account', 'review', 'fields', 'choices', 'validation']);
  const { state, status, profileNumber } = useMember();
  return (
    <Page title={t('title')} lead={t('number', { number: profileNumber })}>
      <StandingCard />
      {state === 'active' && <PhotoRequestsCard />}
      <SignInCard />
      {status !== null && (
        <>
          <VisibilityCard />
          <ContactViewersCard />
          <BlockedCard />
        </>
      )}
      <DevicesCard />
      <DeleteCard />
    </Page>
  );
}
