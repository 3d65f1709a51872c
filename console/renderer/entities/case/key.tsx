import { useHotkeysOn } from '#console/renderer/common/use-hotkeys.ts';
import styles from './keys.module.css';

/** A hint on a button, which tells screen readers of its key through `aria-keyshortcuts`. */
export function Key({ children }: { children: string | number }) {
  const { on } = useHotkeysOn();
  return on && <kbd className={styles.hint} data-key={children} aria-hidden />;
}
