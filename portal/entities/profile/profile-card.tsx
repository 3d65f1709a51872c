import { Briefcase, Cake, Flower2, MapPin, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { CheckedMark } from './checked-mark.tsx';
import { FactList } from './fact-list.tsx';
import { FavouriteButton } from './favourite-button.tsx';
import { NotInterestedButton } from './not-interested-button.tsx';
import { Portrait } from './portrait.tsx';
import styles from './profile-card.module.css';
import { profilePath } from './profile-path.ts';
import { shorten } from './shorten.ts';
import { joinFacts, useSummary } from './use-summary.ts';

const OCCUPATION_LETTERS = 30;

interface ProfileCardProps {
  profile: Profile;
  /** Its photo is in view as the page opens. */
  eager: boolean;
  withBirthDate?: boolean;
  onOpen: () => void;
  /** Gives the card a "Not interested" button, and runs when that hides it. */
  onDismiss?: () => void;
  /** Goes under the facts, and can be pressed without opening the profile. */
  children?: ReactNode;
}

export function ProfileCard({
  profile,
  eager,
  withBirthDate,
  onOpen,
  onDismiss,
  children,
}: ProfileCardProps) {
  const summary = useSummary(profile);
  const photo = profile.photoDetails?.profilePhoto;
  return (
    <article className={styles.card}>
      <Portrait
        className={styles.photo}
        access={profile.photoAccess}
        src={photo && photoAtSize(photo, 'card')}
        alt=""
        loading={eager ? 'eager' : 'lazy'}
        fetchPriority={eager ? 'high' : undefined}
      />
      <div className={styles.text}>
        <h2>
          <Link to={profilePath(profile.id)} data-profile={profile.id} onClick={onOpen}>
            {summary.name}
          </Link>
        </h2>
        <p className={styles.vitals}>{summary.vitals}</p>
        <FactList
          facts={[
            [Cake, withBirthDate ? summary.born : ''],
            [Flower2, summary.community],
            [
              Briefcase,
              joinFacts(summary.education, shorten(summary.occupation, OCCUPATION_LETTERS)),
            ],
            [Wallet, summary.income],
            [MapPin, summary.city],
          ]}
        />
        <CheckedMark checks={profile.checks} />
      </div>
      <FavouriteButton compact className={styles.heart} profile={profile} />
      {onDismiss && (
        <NotInterestedButton
          compact
          className={styles.dismiss}
          profile={profile}
          onHide={onDismiss}
        />
      )}
      {children && <div className={styles.below}>{children}</div>}
    </article>
  );
}
