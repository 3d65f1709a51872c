import { Briefcase, MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { InterestActions } from '#portal/entities/interest/interest-actions.tsx';
import { InterestNote } from '#portal/entities/interest/interest-note.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { FactList } from '#portal/entities/profile/fact-list.tsx';
import { Portrait } from '#portal/entities/profile/portrait.tsx';
import { profilePath } from '#portal/entities/profile/profile-path.ts';
import { joinFacts, useSummary } from '#portal/entities/profile/use-summary.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './interests.module.css';

export function InterestCard({
  profile,
  note,
  at,
}: Output<'/user/interests'>['interests'][number]) {
  const { t } = useTranslation('portal-interests');
  const summary = useSummary(profile);
  const photo = profile.photoDetails?.profilePhoto;
  return (
    <article className={styles.card}>
      <Portrait
        className={styles.photo}
        access={profile.photoAccess}
        src={photo && photoAtSize(photo, 'card')}
        alt=""
        loading="lazy"
      />
      <div className={styles.who}>
        <h2>
          <Link to={profilePath(profile.id)}>{summary.name}</Link>
        </h2>
        <Aside>{summary.vitals}</Aside>
        <FactList
          facts={[
            [Briefcase, joinFacts(summary.education, summary.occupation)],
            [MapPin, summary.city],
          ]}
        />
        <time dateTime={at}>{formatInstant(at, currentLanguage())}</time>
      </div>
      <div className={styles.steps}>
        {note && <InterestNote note={note} />}
        {profile.interest === 'declined' && <Aside>{t('status.declined')}</Aside>}
        <InterestActions profile={profile} />
      </div>
    </article>
  );
}
