import { Columns2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { StageBadge } from '#console/renderer/entities/introduction/stage-badge.tsx';
import { useGapsText } from '#console/renderer/entities/introduction/use-gaps-text.ts';
import type { Fit } from '#shared/contracts/records/compatibility.ts';
import type { DeskMatch } from '#shared/contracts/records/introduction.ts';
import { countOf, shareMet } from '#shared/domain/preferences/share-met.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { pointsText } from '#shared/ui/profile/points-text.ts';
import { useDetailSections } from '#shared/ui/profile/use-detail-sections.ts';
import { usePreferenceLabel } from '#shared/ui/profile/use-preference-label.ts';
import styles from './matches.module.css';
import { nameOf, ProfileHead } from './profile-head.tsx';

const SUMMARY: DetailField[][] = [
  ['height', 'marriageStatus'],
  ['caste', 'city'],
  ['education', 'occupation', 'income'],
];

function Reasons({ fit: { youMeet, theyMeet, points } }: { fit: Fit }) {
  const { t } = useTranslation('console-matches');
  const preferenceLabel = usePreferenceLabel();
  const met = countOf(theyMeet);
  const unmet = theyMeet.filter(({ verdict }) => verdict !== 'met');
  const list = unmet.map(({ preference }) => preferenceLabel(preference)).join(', ');
  return (
    <div className={styles.reasons}>
      {met.of > 0 && (
        <Badge tone="primary">
          {t('percent', { percent: Math.round(shareMet(youMeet, met) * 100) })}
        </Badge>
      )}
      {points && <Badge tone="info">{t('points', { points: pointsText(points) })}</Badge>}
      {met.of > 0 && (
        <p>
          {t('meetsMember', { ...met })} {list && <small>{t('except', { list })}</small>}
        </p>
      )}
      {youMeet.of > 0 && <p>{t('memberMeets', youMeet)}</p>}
    </div>
  );
}

interface MatchCardProps {
  match: DeskMatch;
  picked: boolean;
  /** Missing while this one cannot be picked. */
  onPick?: () => void;
  onCompare: () => void;
}

export function MatchCard({ match, picked, onPick, onCompare }: MatchCardProps) {
  const { t } = useTranslation('console-matches');
  const gapsText = useGapsText();
  const rows = useDetailSections(match.userDetails).flatMap((section) => section.rows);
  const valueOf = (name: DetailField) =>
    rows.find(({ field, given }) => given && field?.name === name)?.value ?? [];

  return (
    <Card className={styles.match} aria-label={nameOf(match)} data-picked={picked}>
      <ProfileHead profile={match}>
        {SUMMARY.map((names) => (
          <p key={names[0]}>{names.flatMap(valueOf).join(' · ')}</p>
        ))}
      </ProfileHead>
      <Reasons fit={match.fit} />
      {match.gaps.length > 0 && (
        <Notice tone="warning" title={t('notReady')}>
          {gapsText(match.gaps)}
        </Notice>
      )}
      <div className={styles.actions}>
        <Checkbox label={t('pick')} checked={picked} disabled={!onPick} onChange={onPick} />
        {match.stage && <StageBadge stage={match.stage} />}
        <Button variant="ghost" size="small" icon={<Columns2 />} onClick={onCompare}>
          {t('compare')}
        </Button>
      </div>
    </Card>
  );
}
