import styles from './toran.module.css';

/** The string of marigolds and mango leaves that hangs over a door at a wedding. */
export function Toran() {
  return <div className={styles.toran} />;
}
