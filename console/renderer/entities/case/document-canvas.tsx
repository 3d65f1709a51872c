import { useEffect, useEffectEvent, useLayoutEffect, useRef, type PointerEvent } from 'react';
import { useWatermark } from './document-watermark.ts';
import styles from './document.module.css';
import { paint } from './paint.ts';
import { fitted, panned, zoomed, type Point, type Size, type View } from './view.ts';

interface DocumentCanvasProps {
  label: string;
  picture: ImageBitmap;
  frame: Size;
  view: View;
  onView: (change: (view: View) => View) => void;
  onPainted: () => void;
}

export function DocumentCanvas({
  label,
  picture,
  frame,
  view,
  onView,
  onPainted,
}: DocumentCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const grip = useRef<Point>(null);
  const watermark = useWatermark();

  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, { picture, view, frame, watermark });
  }, [picture, view, frame, watermark]);

  const announce = useEffectEvent(onPainted);
  useLayoutEffect(() => {
    const request = requestAnimationFrame(() => announce());
    return () => cancelAnimationFrame(request);
  }, []);

  const fromCentre = ({ offsetX, offsetY }: MouseEvent): Point => ({
    x: offsetX - frame.width / 2,
    y: offsetY - frame.height / 2,
  });

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const anchor = fromCentre(event);
    onView((old) => zoomed(old, Math.exp(-event.deltaY / 400), anchor));
  });
  // React's own wheel listeners are passive, and could not keep the page from scrolling.
  useEffect(() => {
    const element = canvas.current;
    const listener = (event: WheelEvent) => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  function drag({ clientX: x, clientY: y, isPrimary }: PointerEvent) {
    const from = grip.current;
    if (!from || !isPrimary) return;
    grip.current = { x, y };
    onView((old) => panned(old, x - from.x, y - from.y));
  }

  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      className={styles.canvas}
      data-zoomed={view.zoom > 1}
      onPointerDown={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
        currentTarget.setPointerCapture(pointerId);
        grip.current = { x, y };
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => (grip.current = null)}
      onDoubleClick={({ nativeEvent }) => {
        const anchor = fromCentre(nativeEvent);
        onView((old) => (old.zoom > 1 ? fitted(old) : zoomed(old, 2.5, anchor)));
      }}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
