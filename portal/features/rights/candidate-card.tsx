import { Send } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { useConsents } from '#portal/entities/consent/use-consents.ts';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { CANDIDATE_LINK_DAYS } from '#shared/domain/consents.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { LinkToKeep } from '#portal/common/link-to-keep.tsx';
import { StandingHeading } from './standing-heading.tsx';

/** The family's side of the candidate's consent. They pass the link on themselves. */
export function CandidateCard() {
  const { t } = useTranslation('portal-consent');
  const { name } = useFacts();
  const standing = useConsents().standingOf('candidate');
  const [url, setUrl] = useState<string>();
  if (!standing?.needed) return null;

  const { state } = standing;
  const answered = state === 'given' || state === 'refused';
  const makeLink = async () => setUrl((await api.post('/user/consents/candidateLink')).url);
  const message = encodeURIComponent(`${t('family.message', { name })} ${url}`);

  return (
    <Card aria-label={t('purpose.candidate')}>
      <StandingHeading standing={standing} />
      <p>{answered ? t(`family.${state}`) : t('family.ask')}</p>
      {answered ? null : url ? (
        <LinkToKeep
          url={url}
          label={t('family.link')}
          hint={t('family.linkHint', { days: CANDIDATE_LINK_DAYS })}
        >
          <ButtonLink
            icon={<Send />}
            to={`https://wa.me/?text=${message}`}
            target="_blank"
            rel="noreferrer"
          >
            {t('family.whatsApp')}
          </ButtonLink>
        </LinkToKeep>
      ) : (
        <ButtonRow>
          <ActionButton action={makeLink}>{t('family.makeLink')}</ActionButton>
        </ButtonRow>
      )}
    </Card>
  );
}
