import { Lock, UserRound } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { PhotoAccess } from '#shared/contracts/records/profile.ts';
import { classNames } from '#shared/ui/class-names.ts';
import styles from './portrait.module.css';

type PortraitProps = ComponentProps<'img'> & { alt: string; access: PhotoAccess };

/** A photo, or in its place the reason why there is none to see. */
export function Portrait({ access, className, src, alt, ...image }: PortraitProps) {
  const { t } = useTranslation('portal-card');
  const [brokenSrc, setBrokenSrc] = useState<string>();
  return (
    <div className={classNames(styles.portrait, className)} data-access={access}>
      {src && src !== brokenSrc ? (
        <img src={src} alt={alt} {...image} onError={() => setBrokenSrc(src)} />
      ) : (
        <p>
          <span>{access === 'open' ? <UserRound /> : <Lock />}</span>
          {t(`photo.${access}`)}
        </p>
      )}
    </div>
  );
}
