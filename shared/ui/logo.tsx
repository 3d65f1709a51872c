import styles from './logo.module.css';

/** Two leaves of one sprig leaning together under a marigold bud. */
export function LogoMark({ size = 36 }: { size?: number }) {
  return (
    <svg viewBox="0 0 48 48" width={size} height={size} aria-hidden>
      <rect width="48" height="48" rx="13" fill="#7a1730" />
      <path d="M23 39C12 37 7 28 9 18c9 2 15 9 14 21Z" fill="#fdf8ef" />
      <path d="M25 39c11-2 16-11 14-21-9 2-15 9-14 21Z" fill="#fdf8ef" />
      <path d="M24 7c6 6 6 12 0 18-6-6-6-12 0-18Z" fill="#eda51f" />
    </svg>
  );
}

export function Logo({ name, size }: { name: string; size?: number }) {
  return (
    <span className={styles.logo}>
      <LogoMark size={size} />
      <span>{name}</span>
    </span>
  );
}
