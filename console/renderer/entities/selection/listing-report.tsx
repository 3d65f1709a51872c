import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { LISTING_GAPS, type ListingGap } from '#shared/domain/office.ts';
import { Button } from '#shared/ui/button.tsx';
import { DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { desktop } from '#console/renderer/common/desktop.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import styles from './listing.module.css';
import type { Listing } from './use-listing.ts';

/** Few enough that the other causes stay in sight. */
const NAMES_AT_FIRST = 5;

/** A remark may say that someone has married, so it comes before the other causes. */
const CAUSES = [...new Set(['remark', ...LISTING_GAPS] as const)];

export function ListingReport({ listing, onClose }: { listing: Listing; onClose: () => void }) {
  const { t } = useTranslation(['console-listing', 'ui']);
  const { done, listed, notListed } = listing;
  const deleted = done - listed - notListed.length;
  return (
    <>
      <Notice tone={listed > 0 ? 'success' : 'warning'}>
        {t('listed', { listed: formatCount(listed), total: formatCount(done) })}
      </Notice>
      {deleted > 0 && <p>{t('deleted', { total: formatCount(deleted) })}</p>}
      {notListed.length > 0 && (
        <div className={styles.causes}>
          <h3>{t('notListed', { total: formatCount(notListed.length) })}</h3>
          <small>{t('notListedHint')}</small>
          {CAUSES.map((gap) => (
            <Cause
              key={gap}
              gap={gap}
              people={notListed.filter(({ gaps }) => gaps.includes(gap))}
            />
          ))}
        </div>
      )}
      <DialogActions>
        <Button onClick={onClose}>{t('ui:close')}</Button>
      </DialogActions>
    </>
  );
}

function Cause({ gap, people }: { gap: ListingGap; people: Listing['notListed'] }) {
  const { t } = useTranslation(['console-listing', 'review']);
  const [most, setMost] = useState(NAMES_AT_FIRST);
  if (people.length === 0) return null;
  const total = formatCount(people.length);
  return (
    <details open={gap === 'remark'}>
      <summary>
        {t(`review:gap.${gap}`)} ({total})
      </summary>
      <ul>
        {people.slice(0, most).map(({ id, fullName, profileNumber, oldNumber, remark }) => (
          <li key={profileNumber}>
            {/* A new tab keeps this report open. The desktop app has only one window. */}
            <Link to={memberPath(id ?? '')} target={desktop ? undefined : '_blank'}>
              {fullName ?? profileNumber}
            </Link>{' '}
            <small>{oldNumber ?? profileNumber}</small> {remark && <mark>{remark}</mark>}
          </li>
        ))}
      </ul>
      {people.length > most && (
        <Button variant="ghost" size="small" onClick={() => setMost(Infinity)}>
          {t('showAll', { total })}
        </Button>
      )}
    </details>
  );
}
