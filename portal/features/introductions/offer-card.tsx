import { Check, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import type { Offer } from '#shared/contracts/records/introduction.ts';
import { familyMayChange } from '#shared/domain/introductions.ts';
import { BIODATA_SECTION_NAMES, type BiodataLine } from '#shared/profile/biodata.ts';
import { Lines } from '#shared/ui/biodata/lines.tsx';
import { useSheetTexts } from '#shared/ui/biodata/use-sheet-texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './offer-card.module.css';

// prettier-ignore
const AT_A_GLANCE: BiodataLine[] = [
  'dateOfBirth', 'height', 'caste', 'education', 'occupation', 'residence', 'mobileNumber',
];
const CHOICES = [
  ['yes', Check],
  ['no', X],
] as const;

interface OfferCardProps {
  offer: Offer;
  onAnswer: (answer: 'yes' | 'no') => Promise<void>;
}

export function OfferCard({ offer: { sheet, answer, bothAgreed }, onAnswer }: OfferCardProps) {
  const { t } = useTranslation('portal-biodata');
  const { sectionOf, rowsOf, photoLabel } = useSheetTexts(sheet.language);
  const name = sheet.facts.fullName ?? sheet.profileNumber;
  const sections = BIODATA_SECTION_NAMES.map((section) => sectionOf(sheet, section));

  return (
    <Card className={styles.offer} aria-label={name}>
      {sheet.photo && <img src={sheet.photo} alt={photoLabel} />}
      <header>
        <h2>{name}</h2>
        <small>{t('shared.profile', { number: sheet.profileNumber })}</small>
      </header>
      <Lines rows={rowsOf(sheet, AT_A_GLANCE)} />
      <details>
        <summary>{t('offers.whole')}</summary>
        {sections.map(
          ({ title, rows }) =>
            rows.length > 0 && (
              <section key={title}>
                <h3>{title}</h3>
                <Lines rows={rows} />
              </section>
            ),
        )}
      </details>
      {answer !== 'waiting' && (
        <Notice tone={answer === 'no' ? 'info' : 'success'}>
          {t(
            bothAgreed ? 'offers.bothAgreed' : answer === 'no' ? 'offers.saidNo' : 'offers.saidYes',
          )}
        </Notice>
      )}
      {familyMayChange(answer) && (
        <div className={styles.answers}>
          {CHOICES.map(([choice, Icon]) => (
            <ActionButton
              key={choice}
              variant={answer === choice ? 'primary' : 'secondary'}
              aria-pressed={answer === choice}
              icon={<Icon />}
              action={() => onAnswer(choice)}
            >
              {t(`offers.answer.${choice}`)}
            </ActionButton>
          ))}
        </div>
      )}
    </Card>
  );
}
