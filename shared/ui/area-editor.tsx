import { SquarePlus, Undo2, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { AREA_SCALE, MAX_AREAS, type Area } from '#shared/domain/masking.ts';
import styles from './area-editor.module.css';
import { moved, resized, spanning, type Spot } from './areas.ts';
import { Button } from './button.tsx';

// In pixels of the screen.
const NEW_BOX = { width: 130, height: 32 };
const KEY_STEP = 8;
const SHORTEST_DRAG = 6;

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Gesture {
  /** On the screen. */
  from: Spot;
  /** The boxes as they are with the pointer at `to`, having come from `from`, both on the picture. */
  drag?: (from: Spot, to: Spot) => Area[];
  addsBox: boolean;
}

interface AreaEditorProps {
  areas: Area[];
  onChange: (areas: Area[]) => void;
  /** The picture. */
  children: ReactNode;
}

const percent = (value: number) => `${(100 * value) / AREA_SCALE}%`;
const onScreen = ({ clientX, clientY }: PointerEvent): Spot => ({ x: clientX, y: clientY });

/** Lays black boxes on a picture: by tapping, by dragging, or with the arrow keys. */
export function AreaEditor({ areas, onChange, children }: AreaEditorProps) {
  const { t } = useTranslation('masking');
  const [isZoomed, setZoomed] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture>(null);
  const keysId = useId();
  const hasRoom = areas.length < MAX_AREAS;

  function onPicture({ x, y }: Spot): Spot {
    const { left, top, width, height } = sheet.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: ((x - left) / width) * AREA_SCALE, y: ((y - top) / height) * AREA_SCALE };
  }

  function addAt({ x, y }: Spot) {
    if (!hasRoom) return;
    const corner = (side: number) =>
      onPicture({ x: x + (side * NEW_BOX.width) / 2, y: y + (side * NEW_BOX.height) / 2 });
    flushSync(() => onChange([...areas, spanning(corner(-1), corner(1))]));
    sheet.current?.querySelector<HTMLElement>('button:last-of-type')?.focus();
  }

  function addInView() {
    const { left, top, width, height } = stage.current?.getBoundingClientRect() ?? new DOMRect();
    addAt({ x: left + width / 2, y: top + height / 2 });
  }

  function startOnPicture(event: PointerEvent) {
    // A finger that moves is scrolling.
    const draws = event.pointerType === 'mouse' && hasRoom;
    const drag = (from: Spot, to: Spot) => [...areas, spanning(from, to)];
    begin(event, { drag: draws ? drag : undefined, addsBox: true });
  }

  const replaced = (index: number, area: Area) =>
    areas.map((old, at) => (at === index ? area : old));

  function startOnBox(event: PointerEvent, area: Area, index: number) {
    event.stopPropagation();
    const change = event.target === event.currentTarget ? moved : resized;
    const drag = (from: Spot, to: Spot) =>
      replaced(index, change(area, to.x - from.x, to.y - from.y));
    begin(event, { drag, addsBox: false });
  }

  function begin(event: PointerEvent, kind: Omit<Gesture, 'from'>) {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    gesture.current = { from: onScreen(event), ...kind };
  }

  function follow(event: PointerEvent) {
    const { current } = gesture;
    if (!current?.drag || !event.isPrimary) return;
    const to = onScreen(event);
    const distance = Math.hypot(to.x - current.from.x, to.y - current.from.y);
    if (current.addsBox && distance < SHORTEST_DRAG) return;
    current.addsBox = false;
    onChange(current.drag(onPicture(current.from), onPicture(to)));
  }

  function onKeyDown(event: KeyboardEvent, area: Area, index: number) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [from, to] = [onPicture({ x: 0, y: 0 }), onPicture(arrow)];
      const change = event.shiftKey ? resized : moved;
      const changed = change(area, (to.x - from.x) * KEY_STEP, (to.y - from.y) * KEY_STEP);
      flushSync(() => onChange(replaced(index, changed)));
      event.currentTarget.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      stage.current?.focus();
      onChange(areas.filter((_, at) => at !== index));
    } else return;
    event.preventDefault();
  }

  return (
    <div className={styles.editor}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <div ref={stage} className={styles.stage} role="group" aria-label={t('picture')} tabIndex={0}>
        <div
          ref={sheet}
          className={styles.sheet}
          data-zoomed={isZoomed}
          onPointerDown={startOnPicture}
          onPointerMove={follow}
          onPointerUp={(event) => gesture.current?.addsBox && addAt(onScreen(event))}
          onLostPointerCapture={() => (gesture.current = null)}
        >
          {children}
          {areas.map((area, index) => (
            <button
              key={index}
              type="button"
              className={styles.box}
              style={{
                left: percent(area.left),
                top: percent(area.top),
                width: percent(area.width),
                height: percent(area.height),
              }}
              aria-label={t('box', { number: index + 1 })}
              aria-describedby={keysId}
              onPointerDown={(event) => startOnBox(event, area, index)}
              onKeyDown={(event) => onKeyDown(event, area, index)}
            >
              <span className={styles.corner} />
            </button>
          ))}
        </div>
      </div>
      <div className={styles.tools}>
        <Button
          variant="secondary"
          size="small"
          icon={<SquarePlus />}
          aria-disabled={!hasRoom}
          onClick={addInView}
        >
          {t('add')}
        </Button>
        <Button
          variant="secondary"
          size="small"
          icon={isZoomed ? <ZoomOut /> : <ZoomIn />}
          onClick={() => setZoomed(!isZoomed)}
        >
          {isZoomed ? t('smaller') : t('larger')}
        </Button>
        <Button
          variant="ghost"
          size="small"
          icon={<Undo2 />}
          aria-disabled={areas.length === 0}
          onClick={() => onChange(areas.slice(0, -1))}
        >
          {t('undo')}
        </Button>
      </div>
      <p id={keysId} className={styles.keys}>
        {t('keys')}
      </p>
    </div>
  );
}
