import { useTranslation } from 'react-i18next';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import type { ConsentStanding } from '#shared/contracts/records/consent.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './rights.module.css';

const TONES = {
  given: 'success',
  refused: 'danger',
  outdated: 'warning',
  missing: 'warning',
} as const;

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
        <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>
      </span>
    </div>
  );
}
