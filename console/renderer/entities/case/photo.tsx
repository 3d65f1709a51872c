import { RotateCw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { photoAtSize } from '#shared/domain/uploads.ts';
import styles from './profile.module.css';

interface PhotoProps {
  url: string;
  number: number;
  onEnlarge: (url: string) => void;
  onShown?: (url: string) => void;
}

export function Photo({ url, number, onEnlarge, onShown }: PhotoProps) {
  const { t } = useTranslation('console-case');
  const [failed, setFailed] = useState(false);
  return (
    <button
      type="button"
      className={styles.photo}
      data-failed={failed}
      onClick={() => (failed ? setFailed(false) : onEnlarge(url))}
    >
      {failed ? (
        <>
          <RotateCw /> {t('photoFailed', { number })}
        </>
      ) : (
        <img
          src={photoAtSize(url, 'card')}
          alt={t('photo', { number })}
          onLoad={() => onShown?.(url)}
          onError={() => setFailed(true)}
        />
      )}
    </button>
  );
}
