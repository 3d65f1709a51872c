import { Suspense, type ReactNode } from 'react';
import { Spinner } from '../loading.tsx';
import { printedAlone } from '../printed-alone.ts';
import styles from './preview.module.css';

const A4_WIDTH_PX = (210 / 25.4) * 96;

function followWidth(frame: HTMLDivElement) {
  const observer = new ResizeObserver(() => {
    if (frame.clientWidth > 0)
      frame.style.setProperty('--scale', `${frame.clientWidth / A4_WIDTH_PX}`);
  });
  observer.observe(frame);
  return () => observer.disconnect();
}

/** An `A4Page`, scaled to the room that there is. If `printed`, it is all that the browser prints. */
export function Preview({ printed, children }: { printed?: boolean; children: ReactNode }) {
  return (
    <div ref={followWidth} className={styles.frame}>
      <Suspense fallback={<Spinner page />}>
        <div className={styles.scaled}>
          <div ref={printed ? printedAlone : undefined}>{children}</div>
        </div>
      </Suspense>
    </div>
  );
}
