import { PartyPopper } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import { MEETING_PLACES, type MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';

export function MarriedCard() {
  const { t } = useTranslation('portal-keep-in-touch');
  const { state, married } = useMember();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const [met, setMet] = useState<MeetingPlace>();

  async function closeProfile() {
    await setMember(await api.post('/user/married', { met }));
    await navigate('/married');
  }

  if (!['pending', 'active', 'rejected', 'lapsed'].includes(state)) return null;
  return (
    <Card id="married">
      <SectionHeading title={married ? t('married.closed') : t('married.title')}>
        {married ? t('married.closedText') : t('married.lead')}
      </SectionHeading>
      <ButtonRow>
        {married ? (
          <ButtonLink variant="secondary" to="/married">
            {t('married.slip')}
          </ButtonLink>
        ) : (
          <Button variant="secondary" icon={<PartyPopper />} onClick={() => setAsking(true)}>
            {t('married.action')}
          </Button>
        )}
      </ButtonRow>
      <ConfirmDialog
        open={asking}
        title={t('married.question')}
        confirmLabel={t('married.confirm')}
        onConfirm={closeProfile}
        onClose={() => setAsking(false)}
      >
        <p>{t('married.what')}</p>
        <ChoiceGroup
          optional
          look="list"
          label={t('married.where')}
          options={MEETING_PLACES.map((value) => ({ value, label: t(`married.met.${value}`) }))}
          value={met ?? ''}
          onChange={({ target }) => setMet(target.value as MeetingPlace)}
        />
      </ConfirmDialog>
    </Card>
  );
}
