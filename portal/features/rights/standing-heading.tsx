import { useTranslation } from 'react-i18next';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import type { ConsentStanding } from '#shared/contracts/records/consent.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { CONSENT_TONES } from '#shared/ui/consent-tones.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './rights.module.css';

export function StandingHeading({
  standing: { purpose, state, at },
}: {
  standing: ConsentStanding;
}) {
  const { t } = useTranslation('portal-consent');
  return (
    <div className={styles.heading}>
      <SectionHeading title={t(`purpose.${purpose}`)}>
        {at && formatInstant(at, currentLanguage())}
      </SectionHeading>
      <span role="status">
        <Badge tone={CONSENT_TONES[state]}>{t(`state.${state}`)}</Badge>
      </span>
    </div>
  );
}
