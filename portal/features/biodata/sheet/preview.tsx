import { Suspense } from 'react';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import styles from './preview.module.css';
import { Sheet } from './sheet.tsx';

const A4_WIDTH_PX = (210 / 25.4) * 96;

function followWidth(frame: HTMLDivElement) {
  const observer = new ResizeObserver(() => {
    if (frame.clientWidth > 0)
      frame.style.setProperty('--scale', `${frame.clientWidth / A4_WIDTH_PX}`);
  });
  observer.observe(frame);
  return () => observer.disconnect();
}

/** The very page that will be printed, scaled to the room that there is. */
export function Preview({ sheet }: { sheet: BiodataSheet }) {
  return (
    <div ref={followWidth} className={styles.frame}>
      <Suspense fallback={<Spinner page />}>
        <div className={styles.scaled}>
          <Sheet sheet={sheet} />
        </div>
      </Suspense>
    </div>
  );
}
