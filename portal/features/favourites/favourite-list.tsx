import { Columns3 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FavouriteNote } from '#portal/entities/profile/favourite-note.tsx';
import { ProfileGrid } from '#portal/entities/profile/profile-grid.tsx';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { MOST_COMPARED } from '#shared/domain/staying-in-touch.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { toast } from '#shared/ui/toast.ts';
import styles from './favourites.module.css';
import { comparisonQuery, useCompared } from './use-compared.ts';

export function FavouriteList({ profiles }: { profiles: Profile[] }) {
  const { t } = useTranslation('portal-notes');
  const { ids, choose } = useCompared();
  // The address changes a moment later than a checkbox must.
  const [ticked, setTicked] = useState(ids);
  const chosen = ticked.filter((id) => profiles.some((profile) => profile.id === id));

  function toggle(id: string) {
    const next = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    if (next.length > MOST_COMPARED) return toast.info(t('compare.full'), { id: 'compare' });
    setTicked(next);
    choose(next);
  }

  const below = (profile: Profile) => (
    <FavouriteNote profile={profile}>
      {profiles.length > 1 && (
        <Checkbox
          label={t('compare.choose')}
          aria-label={t('compare.chooseNamed', {
            name: profile.userDetails.personalDetails.fullName,
          })}
          checked={chosen.includes(profile.id)}
          onChange={() => toggle(profile.id)}
        />
      )}
    </FavouriteNote>
  );

  return (
    <>
      <ProfileGrid withBirthDate profiles={profiles} below={below} />
      {chosen.length > 0 && (
        <div className={styles.bar}>
          <p role="status">
            {chosen.length > 1 ? t('compare.chosen', { number: chosen.length }) : t('compare.more')}
          </p>
          {chosen.length > 1 && (
            <ButtonLink size="small" icon={<Columns3 />} to={`/compare?${comparisonQuery(chosen)}`}>
              {t('compare.open')}
            </ButtonLink>
          )}
        </div>
      )}
    </>
  );
}
