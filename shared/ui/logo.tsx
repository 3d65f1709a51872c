import styles from './logo.module.css';

interface LogoProps {
  /** Of a square picture. */
  src: string;
  size?: number;
}

/** At low priority, which also keeps React from preloading it ahead of the page's own pictures. */
export function LogoMark({ src, size = 36 }: LogoProps) {
  return <img src={src} alt="" width={size} height={size} fetchPriority="low" />;
}

export function Logo({ name, ...mark }: LogoProps & { name: string }) {
  return (
    <span className={styles.logo}>
      <LogoMark {...mark} />
      <span>{name}</span>
    </span>
  );
}
