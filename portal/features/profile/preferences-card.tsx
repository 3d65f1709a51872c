import { Check, CircleHelp, Minus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Aside, SectionHeading } from '#portal/common/page-parts.tsx';
import { genderOf } from '#portal/entities/profile/gender-of.ts';
import { usePreferenceLabel } from '#shared/ui/profile/use-preference-label.ts';
import type { Compatibility } from '#shared/contracts/records/compatibility.ts';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { countOf } from '#shared/domain/preferences/share-met.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { usePreferenceText } from '#shared/ui/profile/use-preference-text.ts';
import styles from './compatibility.module.css';

const ICONS = { met: Check, notMet: Minus, notStated: CircleHelp };

function countChecks(checks: Compatibility['youMeet']) {
  const { met, of } = countOf(checks);
  return { met, count: of };
}

interface CheckListProps {
  title: string;
  checks: Compatibility['youMeet'];
  musts?: Compatibility['musts'];
}

function CheckList({ title, checks, musts }: CheckListProps) {
  const { t } = useTranslation('portal-matches');
  const preferenceLabel = usePreferenceLabel();
  const { preferenceText } = usePreferenceText();
  return (
    <div>
      <h3>{title}</h3>
      <ul className={styles.checks}>
        {checks.map(({ preference, verdict, wanted }) => {
          const Icon = ICONS[verdict];
          return (
            <li key={preference} data-verdict={verdict}>
              <Icon />
              <span className={styles.name}>
                {preferenceLabel(preference)}
                {musts?.includes(preference) && ` (${t('musts.mark')})`}
              </span>
              <span>
                {preferenceText(preference, wanted)}{' '}
                <small className={verdict === 'met' ? 'visually-hidden' : undefined}>
                  {t(`verdict.${verdict}`)}
                </small>
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface PreferencesCardProps {
  profile: Profile;
  compatibility: Compatibility;
}

export function PreferencesCard({ profile, compatibility }: PreferencesCardProps) {
  const { t } = useTranslation('portal-matches');
  const { youMeet, theyMeet, musts } = compatibility;
  const gender = genderOf(profile);
  return (
    <Card className={styles.card}>
      <SectionHeading title={t('bothWays')} />
      {youMeet.length > 0 ? (
        <CheckList title={t(`youMeet.${gender}`, countChecks(youMeet))} checks={youMeet} />
      ) : (
        <Aside>{t('theyHaveNone')}</Aside>
      )}
      {theyMeet.length > 0 ? (
        <CheckList
          title={t(`theyMeet.${gender}`, countChecks(theyMeet))}
          checks={theyMeet}
          musts={musts}
        />
      ) : (
        <Aside>{t('youHaveNone')}</Aside>
      )}
      <ButtonLink to="/preferences" variant="secondary" size="small">
        {t('edit')}
      </ButtonLink>
    </Card>
  );
}
