import { Eye, ListChecks, ListFilter, SearchX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { withChanges } from '#console/renderer/common/address.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { useGapsText } from '#console/renderer/entities/introduction/use-gaps-text.ts';
import { counterPath, memberPath } from '#console/renderer/entities/member/member-path.ts';
import type { DeskMatch, DeskProfile } from '#shared/contracts/records/introduction.ts';
import type { Output } from '#shared/contracts/table.ts';
import { MOST_PICKS } from '#shared/domain/introductions.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import {
  filtersInAddress,
  filtersOfRequest,
  namesInForce,
  requestOf,
  type Filters,
} from '#shared/ui/filters/filters.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePreferenceLabel } from '#shared/ui/profile/use-preference-label.ts';
import { fieldErrorOrFailure } from '#shared/ui/use-submit.ts';
import { CompareDialog } from './compare-dialog.tsx';
import { MatchCard } from './match-card.tsx';
import { MatchFilters } from './match-filters.tsx';
import styles from './matches.module.css';
import { PicksBar } from './picks-bar.tsx';
import { nameOf } from './profile-head.tsx';
import { useMatches } from './use-matches.ts';

type Answer = Output<'/admin/user/matches'>;

export function MatchesPage() {
  const userId = useSearchParams()[0].get('id');
  return userId ? <Matches key={userId} userId={userId} /> : <Navigate replace to="/admin/home" />;
}

function StaffNotices({ answer, filters }: { answer: Answer; filters: Filters }) {
  const { member, used, unread, musts } = answer;
  const usual = filtersOfRequest(answer.usualFilters);
  const hasUsual = namesInForce(usual).some(
    (name) => filters[name]?.join() === usual[name]?.join(),
  );
  const { t } = useTranslation('console-matches');
  const gapsText = useGapsText();
  const preferenceLabel = usePreferenceLabel();
  const listOf = (preferences: Answer['used']) => preferences.map(preferenceLabel).join(', ');
  return (
    <>
      {member.gaps.length > 0 && (
        <Notice tone="warning" title={t('familyNotReady')}>
          {gapsText(member.gaps)}
        </Notice>
      )}
      {hasUsual ? (
        <Notice>{t('usualFilters')}</Notice>
      ) : (
        used.length === 0 && <Notice>{t('noPreferences')}</Notice>
      )}
      {unread.length > 0 && <Notice tone="warning">{t('unread', { list: listOf(unread) })}</Notice>}
      {musts.length > 0 && <Notice>{t('musts', { list: listOf(musts) })}</Notice>}
    </>
  );
}

function Matches({ userId }: { userId: string }) {
  const { t } = useTranslation('console-matches');
  const [params, setParams] = useSearchParams();
  const filters = filtersInAddress(params);
  const [forFamily, readyOnly] = [params.has('family'), params.get('ready') === '1'];
  const query = { userId, ...requestOf(filters), forFamily, readyOnly };
  const { first, matches, error, isValidating, loadingMore, loadMore, refresh } = useMatches(query);
  const [filtering, setFiltering] = useState(false);
  const [picks, setPicks] = useState<DeskMatch[]>([]);
  const [compared, setCompared] = useState<[DeskProfile, DeskProfile]>();

  // The heading and the picks stay while other filters load.
  const [family, setFamily] = useState(first?.member);
  if (first && first.member !== family) setFamily(first.member);
  const mayEdit = isReviewer(useStaff()) || family?.officeRun;

  function change(changes: Parameters<typeof withChanges>[1]) {
    // One press can make two changes (a field's blur, then a click) before `params` catches up.
    const current = new URLSearchParams(location.search);
    setParams(withChanges(current, changes), { replace: true, flushSync: true });
  }

  function card(match: DeskMatch, member: DeskProfile) {
    const others = picks.filter(({ id }) => id !== match.id);
    const picked = others.length < picks.length;
    const mayPick = match.gaps.length + member.gaps.length === 0 && picks.length < MOST_PICKS;
    return (
      <MatchCard
        key={match.id}
        {...{ match, picked }}
        onPick={picked || mayPick ? () => setPicks(picked ? others : [...picks, match]) : undefined}
        onCompare={() => setCompared([member, match])}
      />
    );
  }

  /** A pick may have been made with a photo that the family is not shown. */
  function compareTwo(pair: [DeskMatch, DeskMatch]) {
    const shown = (pick: DeskMatch) =>
      matches?.find(({ id }) => id === pick.id) ??
      (forFamily ? { ...pick, photoDetails: null } : pick);
    setCompared([shown(pair[0]), shown(pair[1])]);
  }

  function results() {
    if (failedWith(error, 'VALIDATION_FAILED'))
      return <Notice tone="warning">{fieldErrorOrFailure(error)}</Notice>;
    if (!first || !matches || error) return <LoadingOrError error={error} onRetry={refresh} />;
    // `ready` stays in the address, so filters that the clerk takes off do not come back.
    if (!params.has('ready')) {
      // A remembered answer may be older than the member's preferences.
      if (isValidating) return <Spinner page />;
      const start = { ...filtersOfRequest(first.usualFilters), ...filters };
      const ready = first.member.gaps.length === 0 ? 1 : 0;
      return <Navigate replace to={`?${withChanges(params, { ...start, ready })}`} />;
    }
    return (
      <>
        {!forFamily && <StaffNotices answer={first} filters={filters} />}
        {matches.length === 0 && !loadMore && (
          <EmptyState icon={<SearchX />} title={t('empty.title')}>
            {t(first.blocking ? 'empty.musts' : 'empty.text')}
          </EmptyState>
        )}
        <div className={styles.grid}>{matches.map((match) => card(match, first.member))}</div>
        {loadMore && (
          <Button variant="secondary" className={styles.more} busy={loadingMore} onClick={loadMore}>
            {t('more')}
          </Button>
        )}
      </>
    );
  }

  return (
    <Page
      title={family ? t('titleFor', { name: nameOf(family) }) : t('title')}
      lead={!forFamily && <Link to={memberPath(userId)}>{t('memberPage')}</Link>}
      actions={
        <>
          {!forFamily && (
            <>
              <Checkbox
                label={t('readyOnly')}
                checked={readyOnly}
                onChange={() => change({ ready: readyOnly ? 0 : 1 })}
              />
              {mayEdit && (
                <ButtonLink
                  to={`${counterPath(userId)}#partnerpreferences`}
                  variant="secondary"
                  icon={<ListChecks />}
                >
                  {t('preferences')}
                </ButtonLink>
              )}
            </>
          )}
          <Button
            variant="secondary"
            icon={<ListFilter />}
            aria-expanded={filtering}
            onClick={() => setFiltering(!filtering)}
          >
            {t('filters')}
          </Button>
          <Button
            variant={forFamily ? 'primary' : 'secondary'}
            icon={<Eye />}
            aria-pressed={forFamily}
            onClick={() => change({ family: forFamily ? null : 1 })}
          >
            {t('showFamily')}
          </Button>
        </>
      }
    >
      <MatchFilters open={filtering} {...{ filters, forFamily }} onChange={change} />
      {results()}
      {family && picks.length > 0 && (
        <PicksBar
          {...{ family, picks }}
          onChange={setPicks}
          onCompare={compareTwo}
          onIntroduced={refresh}
        />
      )}
      {compared && (
        <CompareDialog
          pair={compared}
          isCouple={compared[0].id === userId}
          forFamily={forFamily}
          onClose={() => setCompared(undefined)}
        />
      )}
    </Page>
  );
}
