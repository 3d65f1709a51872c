import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Portrait } from '#portal/entities/profile/portrait.tsx';
import type { PhotoAccess } from '#shared/contracts/records/profile.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import styles from './gallery.module.css';

interface GalleryProps {
  name: string;
  photos: string[];
  access: PhotoAccess;
  /** A button on the photo's corner. */
  corner?: ReactNode;
}

export function Gallery({ name, photos, access, corner }: GalleryProps) {
  const { t } = useTranslation('portal-profile');
  const [chosen, setChosen] = useState<string>();
  const shown = photos.find((url) => url === chosen) ?? photos[0];
  return (
    <div className={styles.gallery}>
      <Portrait
        className={shown ? styles.photo : styles.noPhoto}
        access={access}
        src={shown}
        alt={t('photoOf', { name })}
      />
      <div className={styles.corner}>{corner}</div>
      {photos.length > 1 && (
        <div className={styles.thumbs}>
          {photos.map((url, index) => (
            <button
              key={url}
              type="button"
              aria-pressed={url === shown}
              onClick={() => setChosen(url)}
            >
              <img src={photoAtSize(url, 'thumb')} alt={t('photoNumber', { number: index + 1 })} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
