import { useTranslation } from 'react-i18next';
import { Aside, SectionHeading } from '#portal/common/page-parts.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { pointsText } from '#shared/ui/profile/points-text.ts';
import type { Compatibility, HoroscopeMatch } from '#shared/contracts/records/compatibility.ts';
import { bandOf, KOOTA_POINTS } from '#shared/domain/horoscope/kootas.ts';
import { keepsHoroscopes } from '#shared/domain/religions.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { useMoonText } from '#shared/ui/profile/use-moon-text.ts';
import styles from './compatibility.module.css';

function Total({ match: { points, yours, theirs, yourRole } }: { match: HoroscopeMatch }) {
  const { t } = useTranslation('portal-horoscope');
  const band = bandOf(points.least);
  const causes = [yours, theirs]
    .filter(({ places }) => places.length > 1)
    .map(({ timeKnown }) => (timeKnown ? t('open.pada') : t('open.time')));
  if (yourRole === 'either') causes.push(t('open.bothWays'));

  return (
    <>
      <p className={styles.total}>
        <strong>{pointsText(points)}</strong> <span>{t('outOf')}</span>
        {band === bandOf(points.most) && (
          <Badge tone={band === 'low' ? 'neutral' : 'success'}>{t(`band.${band}`)}</Badge>
        )}
      </p>
      {points.least < points.most && (
        <Notice title={t('open.title', points)}>{[...new Set(causes)].join(' ')}</Notice>
      )}
    </>
  );
}

function Parts({ parts }: Pick<HoroscopeMatch, 'parts'>) {
  const { t } = useTranslation('portal-horoscope');
  return (
    <table className={styles.parts}>
      <caption className="visually-hidden">{t('parts')}</caption>
      <tbody>
        {parts.map(({ koota, ...points }) => (
          <tr key={koota}>
            <th scope="row">
              {t(`koota.${koota}`)} <small>{t(`meaning.${koota}`)}</small>
            </th>
            <td>
              <strong>{pointsText(points)}</strong> / {KOOTA_POINTS[koota]}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Match({ match }: { match: HoroscopeMatch }) {
  const { t } = useTranslation('portal-horoscope');
  const { moonText, differenceText } = useMoonText();
  return (
    <>
      <Total match={match} />
      <Parts parts={match.parts} />
      <dl className={styles.notes}>
        {(['yours', 'theirs'] as const).map((side) => (
          <div key={side}>
            <dt>{t(`side.${side}`)}</dt>
            <dd>
              {moonText(match[side].places)} <small>{t(`source.${match[side].source}`)}</small>
            </dd>
            {match[side].statedOtherwise.map((difference) => (
              <dd key={difference.field}>{differenceText(difference)}</dd>
            ))}
          </div>
        ))}
        <div>
          <dt>{t('dosha')}</dt>
          <dd>{t(`nadi.${match.nadiDosha}`)}</dd>
          <dd>{t(`bhakoot.${match.bhakootDosha}`)}</dd>
        </div>
      </dl>
    </>
  );
}

function Mangal({ yours, theirs }: NonNullable<Compatibility['mangal']>) {
  const { t } = useTranslation(['portal-horoscope', 'fields']);
  const { labelOf } = useChoices();
  const bothHaveIt = [yours, theirs].every((status) => status === 'yes' || status === 'partial');
  return (
    <dl className={styles.notes}>
      <dt>{t('fields:mangal')}</dt>
      <dd>
        {t('mangal.each', { yours: labelOf('mangal', yours), theirs: labelOf('mangal', theirs) })}{' '}
        {bothHaveIt && t('mangal.both')} <small>{t('mangal.declared')}</small>
      </dd>
    </dl>
  );
}

export function HoroscopeCard({ compatibility }: { compatibility: Compatibility }) {
  const { t } = useTranslation('portal-horoscope');
  const { horoscope, noHoroscope, mangal } = compatibility;
  const religion = useMember().userDetails?.personalDetails?.religion;
  const neverAsked = noHoroscope === 'yoursMissing' && !keepsHoroscopes(religion);
  if (noHoroscope === 'youKeepOut' || neverAsked) return null;
  const declared = mangal && (mangal.yours !== 'unknown' || mangal.theirs !== 'unknown');

  return (
    <Card className={styles.card}>
      <SectionHeading title={t('title')} />
      {horoscope && <Match match={horoscope} />}
      {noHoroscope && <Aside>{t(`none.${noHoroscope}`)}</Aside>}
      {noHoroscope && noHoroscope !== 'theirsMissing' && (
        <ButtonLink to="/updateProfile" variant="secondary" size="small">
          {t('edit')}
        </ButtonLink>
      )}
      {declared && <Mangal {...mangal} />}
      {horoscope && (
        <details className={styles.method}>
          <summary>{t('method.title')}</summary>
          <p>{t('method.how')}</p>
          <p>{t(`role.${horoscope.yourRole}`)}</p>
          <p>{t('method.limits')}</p>
        </details>
      )}
    </Card>
  );
}
