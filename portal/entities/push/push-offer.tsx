import { Bell } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { HomeScreenSteps } from './home-screen-steps.tsx';
import { declinedLately, noteDeclined } from './declined.ts';
import { usePush } from './use-push.ts';

export interface PushOfferProps {
  /** What the member is waiting for. */
  awaited: 'review' | 'answer';
}

export default function PushOffer({ awaited }: PushOfferProps) {
  const { t } = useTranslation('portal-push');
  const { state, turnOn } = usePush();
  const [declined, setDeclined] = useState(declinedLately);
  if (declined || (state !== 'off' && state !== 'homeScreen')) return null;

  function decline() {
    noteDeclined();
    setDeclined(true);
  }

  const buttons = (
    <ButtonRow>
      {state === 'off' && (
        <ActionButton size="small" icon={<Bell />} action={turnOn}>
          {t('turnOn')}
        </ActionButton>
      )}
      <Button size="small" variant="secondary" onClick={decline}>
        {t('offer.notNow')}
      </Button>
    </ButtonRow>
  );
  return (
    <Notice title={t(`offer.${awaited}`)} action={buttons}>
      {state === 'off' ? <p>{t('private')}</p> : <HomeScreenSteps />}
    </Notice>
  );
}
