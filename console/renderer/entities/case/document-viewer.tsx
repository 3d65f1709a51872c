import {
  FileCheck,
  FileX,
  FlipHorizontal2,
  Maximize,
  RotateCw,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { DocumentCanvas } from './document-canvas.tsx';
import { BlackOutButton, MaskingFlag } from './document-masking.tsx';
import styles from './document.module.css';
import { documentSides, fetchDocument, useDocument, useRetainDocuments } from './documents.ts';
import { Key } from './key.tsx';
import { useSize } from './use-size.ts';
import { confined, FITTED, fitted, panned, turned, zoomed, type View } from './view.ts';

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;

const tool = (label: string, icon: ReactNode, onClick: () => void) => (
  <IconButton size="small" {...{ label, icon, onClick }} />
);

/** Give it a `key` for each document, so that the next one starts fitted and on its front. */
export function DocumentViewer({
  member,
  onShown,
}: {
  member: MemberRecord;
  onShown: (url: string) => void;
}) {
  const { t } = useTranslation(['console-case', 'review']);
  const sides = documentSides(member);
  useRetainDocuments(sides);
  const [onBack, setOnBack] = useState(false);
  const [view, setView] = useState(FITTED);
  const url = sides[onBack ? 1 : 0];
  const { picture, error } = useDocument(url);
  const stage = useRef<HTMLDivElement>(null);
  const frame = useSize(stage);

  function change(to: (view: View) => View) {
    if (picture && frame) setView((old) => confined(to(old), picture, frame));
  }
  function flip() {
    setOnBack(!onBack);
    setView(FITTED);
  }
  const zoomIn = () => change((old) => zoomed(old, ZOOM_STEP));
  const zoomOut = () => change((old) => zoomed(old, 1 / ZOOM_STEP));
  const pan = (x: number, y: number) => view.zoom > 1 && (() => change((old) => panned(old, x, y)));

  useHotkeys({ t: () => change(turned), 0: () => change(fitted), b: sides.length > 1 && flip });
  useHotkeys(
    {
      '+': zoomIn,
      '=': zoomIn,
      '-': zoomOut,
      ArrowLeft: pan(PAN_STEP, 0),
      ArrowRight: pan(-PAN_STEP, 0),
      ArrowUp: pan(0, PAN_STEP),
      ArrowDown: pan(0, -PAN_STEP),
    },
    { repeat: true },
  );

  const type = member.photoDetails?.documentType;
  const name = memberName(member);
  return (
    <section className={styles.viewer} aria-label={t('document.title')}>
      <div className={styles.tools}>
        <h2>{type ? t(`review:documentType.${type}`) : t('document.title')}</h2>
        {sides.length > 1 && (
          <Button
            variant="ghost"
            size="small"
            icon={<FlipHorizontal2 />}
            aria-keyshortcuts="B"
            onClick={flip}
          >
            {onBack ? t('document.showFront') : t('document.showBack')} <Key>B</Key>
          </Button>
        )}
        {url && (
          <>
            {tool(t('document.zoomOut'), <ZoomOut />, zoomOut)}
            <span className={styles.zoom}>{Math.round(view.zoom * 100)}%</span>
            {tool(t('document.zoomIn'), <ZoomIn />, zoomIn)}
            {tool(t('document.fit'), <Maximize />, () => change(fitted))}
            {tool(t('document.turn'), <RotateCw />, () => change(turned))}
            <BlackOutButton key={url} url={url} />
          </>
        )}
      </div>
      <div>
        {sides.map((side, index) => (
          <MaskingFlag key={index} url={side} side={index === 0 ? 'front' : 'back'} />
        ))}
      </div>
      <div ref={stage} className={styles.stage}>
        {!url ? (
          <EmptyState
            heading="h3"
            tone={member.documentErased || member.documentSeen ? undefined : 'warning'}
            icon={member.documentSeen ? <FileCheck /> : <FileX />}
            title={
              member.documentSeen
                ? t('document.seen', { document: t(`review:documentType.${member.documentSeen}`) })
                : t(member.documentErased ? 'document.erased' : 'document.none')
            }
          />
        ) : error ? (
          <ErrorState error={error} onRetry={() => fetchDocument(url)} />
        ) : picture && frame ? (
          <DocumentCanvas
            key={url}
            label={onBack ? t('document.back', { name }) : t('document.front', { name })}
            {...{ picture, frame, view }}
            onPainted={() => onShown(url)}
            onView={change}
          />
        ) : (
          <Spinner />
        )}
      </div>
    </section>
  );
}
