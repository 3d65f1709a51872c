import { UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { nameOf, switchTo, useCandidates } from '#portal/entities/member/candidates.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { MOST_CANDIDATES } from '#shared/domain/family.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { HandOver } from './hand-over.tsx';
import { FetchedRows, Row } from './rows.tsx';

export function FamilyCard() {
  const { t } = useTranslation('portal-family');
  const member = useMember();
  const call = useCandidates(member);
  const [handingOver, setHandingOver] = useState(false);
  const close = () => setHandingOver(false);
  const candidates = call.data?.candidates;
  const isFree = member.state !== 'suspended';
  const name = nameOf(member);

  const rows = candidates?.map(({ id, fullName, profileNumber }) => (
    <Row key={id} title={fullName ?? profileNumber} detail={fullName && profileNumber}>
      {id === member.id ? (
        <Badge tone="success">{t('inUse')}</Badge>
      ) : (
        <ActionButton variant="secondary" size="small" action={() => switchTo(id)}>
          {t('open')}
        </ActionButton>
      )}
    </Row>
  ));

  if (!isFree && !member.sharesSignIn) return null;
  return (
    <Card id="family">
      <SectionHeading title={t('title')}>{t('lead', { most: MOST_CANDIDATES })}</SectionHeading>
      {member.sharesSignIn && <FetchedRows list="candidates" call={call} rows={rows} />}
      {isFree && (
        <ButtonRow>
          {(candidates?.length ?? 1) < MOST_CANDIDATES && (
            <ButtonLink variant="secondary" icon={<UserRoundPlus />} to="/add-candidate">
              {t('add.title')}
            </ButtonLink>
          )}
          {member.sharesSignIn && (
            <Button variant="secondary" onClick={() => setHandingOver(true)}>
              {t('handOver.title', { name })}
            </Button>
          )}
        </ButtonRow>
      )}
      {handingOver && (
        <Dialog open title={t('handOver.title', { name })} onClose={close}>
          <HandOver onClose={close} />
        </Dialog>
      )}
    </Card>
  );
}
