import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Aside, ButtonRow } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { AppealCard } from './appeal-card.tsx';
import { RejectionCard } from './rejection-card.tsx';

export default function StatusPage() {
  const { t } = useTranslation(['portal-status', 'review', 'validation']);
  const { suspension, rejection } = useMember();
  const corrected = (useLocation().state as { justSaved?: boolean } | null)?.justSaved ?? false;
  const state = suspension ? 'suspended' : corrected ? 'corrected' : 'rejected';

  return (
    <Page title={t(`${state}.title`)} lead={t(`${state}.lead`)}>
      {suspension ? (
        <>
          <Notice tone="warning" title={t('suspended.reason')}>
            {suspension.reason}
          </Notice>
          <AppealCard />
        </>
      ) : (
        <RejectionCard
          reason={rejection?.reason ?? 'other'}
          note={rejection?.note}
          corrected={corrected}
        />
      )}
      <Aside>{t('help')}</Aside>
      <ButtonRow>
        <ButtonLink variant="secondary" to="/contact">
          {t('contact')}
        </ButtonLink>
        <ButtonLink variant="secondary" to="/account">
          {t('account')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
