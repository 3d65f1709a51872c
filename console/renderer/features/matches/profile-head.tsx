import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeskProfile } from '#shared/contracts/records/introduction.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import styles from './matches.module.css';

export const nameOf = ({ userDetails, profileNumber }: DeskProfile) =>
  userDetails.personalDetails.fullName ?? profileNumber;

/** The photo, with the name, numbers and age beside it, and then `children`. */
export function ProfileHead({ profile, children }: { profile: DeskProfile; children?: ReactNode }) {
  const { t } = useTranslation('console-matches');
  const { profileNumber, oldNumber, age, photoDetails } = profile;
  const facts = [profileNumber, oldNumber, age !== null && t('age', { age })];
  return (
    <div className={styles.head}>
      <Avatar
        name={nameOf(profile)}
        src={photoDetails && `${photoDetails.profilePhoto}?size=card`}
        size={112}
      />
      <div>
        <h2>{nameOf(profile)}</h2>
        <small>{facts.filter(Boolean).join(' · ')}</small>
        {children}
      </div>
    </div>
  );
}
