import { ArrowLeft, ArrowRight, MoonStar, Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { pointsText } from '#shared/ui/profile/points-text.ts';
import { genderOf } from '#portal/entities/profile/gender-of.ts';
import { usePreferenceLabel } from '#shared/ui/profile/use-preference-label.ts';
import type { Fit } from '#shared/contracts/records/compatibility.ts';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { countOf, shareMet } from '#shared/domain/preferences/share-met.ts';
import styles from './matches.module.css';

/** Why this member is among the matches. Their page has the whole list. */
export function FitSummary({ profile }: { profile: Profile & { fit: Fit } }) {
  const { t } = useTranslation('portal-matches');
  const preferenceLabel = usePreferenceLabel();
  const { youMeet, theyMeet, points } = profile.fit;
  const gender = genderOf(profile);
  const { met, of: count } = countOf(theyMeet);
  const percent = Math.round(shareMet(youMeet, { met, of: count }) * 100);
  const others = theyMeet
    .filter(({ verdict }) => verdict !== 'met')
    .map(({ preference }) => preferenceLabel(preference));

  return (
    <ul className={styles.fit}>
      {count > 0 && (
        <li>
          <Sparkles />
          <strong>{t('percent', { percent })}</strong>
        </li>
      )}
      <li>
        <ArrowRight />
        {youMeet.of > 0
          ? t(`youMeet.${gender}`, { met: youMeet.met, count: youMeet.of })
          : t('theyHaveNone')}
      </li>
      {count > 0 && (
        <li>
          <ArrowLeft />
          <span>
            {t(`theyMeet.${gender}`, { met, count })}
            {others.length > 0 && <small>{t('except', { list: others.join(', ') })}</small>}
          </span>
        </li>
      )}
      {points && (
        <li>
          <MoonStar />
          {t('points', { points: pointsText(points) })}
        </li>
      )}
    </ul>
  );
}
