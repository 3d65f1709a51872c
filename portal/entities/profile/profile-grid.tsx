import { memo, useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useNavigationType } from 'react-router-dom';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { Skeleton } from '#shared/ui/loading.tsx';
import styles from './profile-card.module.css';
import { ProfileCard } from './profile-card.tsx';
import { useFollowedProfiles } from './use-followed-profiles.ts';

const CARDS_IN_FIRST_VIEW = 4;

/** The card that the member left by, which gets the focus again when they come back. */
let lastOpened: string | undefined;

function rememberOpened(id: string) {
  lastOpened = id;
}

export function focusCard(id: string) {
  document
    .querySelector<HTMLElement>(`[data-profile="${CSS.escape(id)}"]`)
    ?.focus({ preventScroll: true });
}

/** Drawing ten cards again is most of a cheap phone's work when the page around them changes. */
export const ProfileGrid = memo(function ProfileGrid({
  profiles,
  withBirthDate,
  dismissible,
  below,
}: {
  profiles: Profile[];
  withBirthDate?: boolean;
  /** Offers "Not interested". Marked cards stay in `profiles`, so an undo puts them back in place. */
  dismissible?: boolean;
  /** What goes at the foot of each card. */
  below?: (profile: Profile) => ReactNode;
}) {
  const cameBack = useNavigationType() === NavigationType.Pop;
  const onArrival = useEffectEvent(() => {
    if (cameBack && lastOpened) focusCard(lastOpened);
  });
  useEffect(() => onArrival(), []);
  useFollowedProfiles(profiles.map(({ id }) => id));

  const shown = profiles.filter(({ notInterested }) => !(dismissible && notInterested));

  function focusBeside(index: number) {
    const neighbour = shown[index + 1] ?? shown[index - 1];
    if (neighbour) focusCard(neighbour.id);
  }

  return (
    <ul className={styles.grid}>
      {shown.map((profile, index) => (
        <li key={profile.id}>
          <ProfileCard
            profile={profile}
            eager={index < CARDS_IN_FIRST_VIEW}
            withBirthDate={withBirthDate}
            onOpen={() => rememberOpened(profile.id)}
            onDismiss={dismissible ? () => focusBeside(index) : undefined}
          >
            {below?.(profile)}
          </ProfileCard>
        </li>
      ))}
    </ul>
  );
});

export function ProfileGridSkeleton() {
  const { t } = useTranslation('ui');
  return (
    <div className={styles.grid} role="status" aria-label={t('loading')}>
      {Array.from({ length: CARDS_IN_FIRST_VIEW }, (_, index) => (
        <div key={index} className={styles.card}>
          <Skeleton className={styles.photo} height="auto" />
          <div className={styles.text}>
            {['80%', '60%', '70%', '50%', '40%'].map((width) => (
              <Skeleton key={width} width={width} height="1.4rem" />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
