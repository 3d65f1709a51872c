import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import type { Compatibility, HoroscopeMatch } from '#shared/contracts/records/compatibility.ts';
import type { DeskProfile } from '#shared/contracts/records/introduction.ts';
import { KOOTA_POINTS } from '#shared/domain/horoscope/kootas.ts';
import { ANSWER_GROUPS } from '#shared/profile/fields.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { pointsText } from '#shared/ui/profile/points-text.ts';
import { useDetailSections, withLines } from '#shared/ui/profile/use-detail-sections.ts';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './matches.module.css';
import { ProfileHead } from './profile-head.tsx';

type Pair = [DeskProfile, DeskProfile];

const VERDICT_TONES = { met: 'success', notMet: 'warning', notStated: 'neutral' } as const;

function Horoscope({ match }: { match: HoroscopeMatch }) {
  const { t } = useTranslation('console-matches');
  const parts = match.parts.map(
    ({ koota, ...points }) => `${t(`koota.${koota}`)} ${pointsText(points)}/${KOOTA_POINTS[koota]}`,
  );
  const doshas = (['nadiDosha', 'bhakootDosha'] as const).map(
    (name) => `${t(name)}: ${t(`dosha.${match[name]}`)}`,
  );
  return (
    <div className={styles.horoscope}>
      <strong>{t('points', { points: pointsText(match.points) })}</strong>
      <p>{parts.join(' · ')}</p>
      <p>{doshas.join(' · ')}</p>
    </div>
  );
}

/** A line for each answer that either has given. A preference says whether the other meets it. */
function Answers({ pair, compatibility }: { pair: Pair; compatibility?: Compatibility }) {
  const { t } = useTranslation('console-matches');
  const sides = [
    {
      sections: withLines(useDetailSections(pair[0].userDetails), true),
      checks: compatibility?.theyMeet,
    },
    {
      sections: withLines(useDetailSections(pair[1].userDetails), true),
      checks: compatibility?.youMeet,
    },
  ] as const;

  function cell({ sections, checks }: (typeof sides)[number], path: string) {
    const row = sections.flatMap(({ rows }) => rows).find((each) => each.path === path);
    const verdict = checks?.find(({ preference }) => preference === row?.field?.name)?.verdict;
    return (
      <td>
        {row?.value ?? '—'}{' '}
        {verdict && <Badge tone={VERDICT_TONES[verdict]}>{t(`verdict.${verdict}`)}</Badge>}
      </td>
    );
  }

  return ANSWER_GROUPS.map((name) => {
    const both = sides.flatMap(({ sections }) => sections.filter(({ group }) => group === name));
    const labels = new Map(
      both.flatMap(({ rows }) => rows.map(({ path, label }) => [path, label])),
    );
    return (
      both[0] && (
        <tbody key={name}>
          <tr>
            <th scope="rowgroup" colSpan={3}>
              {both[0].title}
            </th>
          </tr>
          {[...labels].map(([path, label]) => (
            <tr key={path}>
              <th scope="row">{label}</th>
              {cell(sides[0], path)}
              {cell(sides[1], path)}
            </tr>
          ))}
        </tbody>
      )
    );
  });
}

interface CompareDialogProps {
  pair: Pair;
  /** The member and a match, and not two matches. */
  isCouple: boolean;
  forFamily: boolean;
  onClose: () => void;
}

export function CompareDialog({ pair, isCouple, forFamily, onClose }: CompareDialogProps) {
  const { t } = useTranslation('console-matches');
  const couple = isCouple ? { userId: pair[0].id, otherId: pair[1].id } : null;
  const { data, error, mutate } = usePost('/admin/user/compatibility', couple);

  return (
    <Dialog open wide title={t('compare')} onClose={onClose}>
      {error && <ErrorState error={error} onRetry={mutate} />}
      {data?.horoscope && <Horoscope match={data.horoscope} />}
      <table className={styles.comparison}>
        <thead>
          <tr>
            <td aria-hidden />
            {pair.map((profile) => (
              <th key={profile.id} scope="col">
                <ProfileHead {...{ profile }}>
                  {!forFamily && <Link to={memberPath(profile.id)}>{t('memberPage')}</Link>}
                </ProfileHead>
              </th>
            ))}
          </tr>
        </thead>
        <Answers pair={pair} compatibility={data} />
      </table>
    </Dialog>
  );
}
