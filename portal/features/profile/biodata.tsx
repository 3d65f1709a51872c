import { Briefcase, Cake, MapPin, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { FactList } from '#portal/entities/profile/fact-list.tsx';
import { joinFacts, useSummary } from '#portal/entities/profile/use-summary.ts';
import type { PhotoAccess } from '#shared/contracts/records/profile.ts';
import type { Output } from '#shared/contracts/table.ts';
import { Card } from '#shared/ui/card.tsx';
import { Ornament } from '#shared/ui/ornament.tsx';
import {
  useDetailSections,
  withLines,
  type DetailRow,
} from '#shared/ui/profile/use-detail-sections.ts';
import styles from './biodata.module.css';
import { Gallery } from './gallery.tsx';

/** "About me" has a card of its own. */
const isListed = ({ field }: DetailRow) => field?.name !== 'aboutMe';

interface BiodataProps {
  profile: Output<'/user/preview'> & { officeRun?: boolean };
  photos: string[];
  photoAccess: PhotoAccess;
  heading: 'h1' | 'h2';
  photoCorner?: ReactNode;
  /** Under the summary. */
  actions?: ReactNode;
  /** Before the sections. */
  findings?: ReactNode;
  /** After the sections. */
  children?: ReactNode;
}

/** A whole profile, the same for a visitor and in its owner's preview. */
export function Biodata({
  profile,
  photos,
  photoAccess,
  heading: Heading,
  photoCorner,
  actions,
  findings,
  children,
}: BiodataProps) {
  const { t } = useTranslation(['portal-profile', 'fields']);
  const summary = useSummary(profile);
  const sections = withLines(useDetailSections(profile.userDetails), profile.officeRun);
  const { aboutMe } = profile.userDetails.personalDetails;

  return (
    <div className={styles.biodata}>
      <Card className={styles.summary}>
        <Gallery name={summary.name} photos={photos} access={photoAccess} corner={photoCorner} />
        <div className={styles.introduction}>
          <div className={styles.name}>
            <p>{t('number', { number: profile.profileNumber })}</p>
            <Heading>{summary.name}</Heading>
            <p>{summary.vitals}</p>
            <Ornament />
          </div>
          <FactList
            facts={[
              [Cake, summary.born],
              [Briefcase, joinFacts(summary.education, summary.occupation)],
              [Wallet, summary.income],
              [MapPin, summary.city],
            ]}
          />
          {actions}
        </div>
      </Card>
      {findings}
      {aboutMe && (
        <Card>
          <SectionHeading title={t('fields:aboutMe')} />
          <p className={styles.paragraphs}>{aboutMe}</p>
        </Card>
      )}
      <div className={styles.sections}>
        {sections.map(({ group, title, rows }) => (
          <Card key={group}>
            <SectionHeading title={title} />
            <dl className={styles.rows}>
              {rows.filter(isListed).map(({ path, label, value, given }) => (
                <div key={path}>
                  <dt>{label}</dt>
                  <dd data-given={given}>{value}</dd>
                </div>
              ))}
            </dl>
          </Card>
        ))}
      </div>
      {children}
    </div>
  );
}
