import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { OfficeCard } from '#console/renderer/entities/office/office-card.tsx';
import { CaseNotices } from './case-notices.tsx';
import styles from './desk.module.css';
import { Details } from './details.tsx';
import { DocumentViewer } from './document-viewer.tsx';
import { documentSides } from './documents.ts';
import { Identity } from './identity.tsx';
import { Pane, Panes } from './panes.tsx';
import { Timeline } from './timeline.tsx';

const SCROLL_STEP = 160;

/** The document on the left, and on the right what it is to be compared with. */
export function CaseFile({
  reviewCase,
  onShown,
  children,
}: {
  reviewCase: ReviewCase;
  onShown: (url: string) => void;
  /** Goes under the details. */
  children?: ReactNode;
}) {
  const { t } = useTranslation('console-case');
  const { member } = reviewCase;
  const pane = useRef<HTMLElement>(null);
  const [onHistory, setOnHistory] = useState(false);
  // The history is fetched when first asked for, and then stays, with any half-written note.
  const [asked, setAsked] = useState(false);
  if (onHistory && !asked) setAsked(true);

  const scroll = (top: number) => () => pane.current?.scrollBy({ top });
  useHotkeys({ j: scroll(SCROLL_STEP), k: scroll(-SCROLL_STEP) }, { repeat: true });
  useHotkeys({ h: () => setOnHistory(!onHistory) });

  return (
    <Panes
      id="sobat-case"
      left={<DocumentViewer key={documentSides(member).join()} {...{ member, onShown }} />}
      right={
        <Pane ref={pane} aria-label={t('profile')}>
          <Identity member={member} onShown={onShown} />
          <CaseNotices reviewCase={reviewCase} />
          <OfficeCard member={member} />
          <div className={styles.tabs}>
            <button type="button" aria-pressed={!onHistory} onClick={() => setOnHistory(false)}>
              {t('details')}
            </button>
            <button type="button" aria-pressed={onHistory} onClick={() => setOnHistory(true)}>
              {t('history.title')}
            </button>
          </div>
          {!onHistory && <Details member={member} />}
          {!onHistory && children}
          {asked && (
            <div hidden={!onHistory}>
              <Timeline userId={member.id} />
            </div>
          )}
        </Pane>
      }
    />
  );
}
