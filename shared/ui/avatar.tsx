import { UserRound } from 'lucide-react';
import { useState } from 'react';
import styles from './avatar.module.css';

interface AvatarProps {
  name?: string | null;
  src?: string | null;
  /** In pixels. */
  size?: number;
}

/** Decoration beside a name: the photo, or else the name's first letter. */
export function Avatar({ name, src, size = 36 }: AvatarProps) {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const initial = name?.match(/\p{L}\p{M}*/u)?.[0].toUpperCase();
  return (
    <span
      className={styles.avatar}
      style={{ width: size, height: size, fontSize: size * 0.46 }}
      aria-hidden
    >
      {src && src !== brokenSrc ? (
        <img src={src} alt="" loading="lazy" onError={() => setBrokenSrc(src)} />
      ) : (
        (initial ?? <UserRound />)
      )}
    </span>
  );
}
