import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { Button } from '../button.tsx';
import styles from './reading.module.css';

/** A biodata as it was given: its text, or its pages. It scrolls within the room that it has. */
export function Original({ original }: { original: BiodataReading['original'] | undefined }) {
  const { t } = useTranslation('reading');
  const [zoomed, setZoomed] = useState(false);
  if (!original) return <p>{t('original.gone')}</p>;
  const { text, pages } = original;
  return (
    <div className={styles.original}>
      {pages.length > 0 && (
        <Button
          variant="secondary"
          size="small"
          icon={zoomed ? <ZoomOut /> : <ZoomIn />}
          onClick={() => setZoomed(!zoomed)}
        >
          {zoomed ? t('original.smaller') : t('original.larger')}
        </Button>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- to scroll by keyboard */}
      <div role="group" aria-label={t('original.title')} tabIndex={0} data-zoomed={zoomed}>
        {text && <p>{text}</p>}
        {pages.map((page, at) => (
          <img key={at} src={page} alt={t('original.page', { number: at + 1 })} />
        ))}
      </div>
    </div>
  );
}
