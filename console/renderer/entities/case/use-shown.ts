import { useEffect, useState } from 'react';

/** Longer than the gap in a double tap, and shorter than anyone's look at a case. */
const GLANCE_MS = 400;

/** Tracks which pictures have reached the screen. `seen` turns true shortly after all have. */
export function useShown(urls: string[]) {
  const [shown, setShown] = useState<string[]>([]);
  const [glancedAt, setGlancedAt] = useState<string>();
  const pictures = urls.join(' ');
  const allShown = urls.every((url) => shown.includes(url));

  useEffect(() => {
    if (!allShown) return;
    const timer = setTimeout(() => setGlancedAt(pictures), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [allShown, pictures]);

  return {
    shown,
    allShown,
    seen: glancedAt === pictures,
    onShown: (url: string) => setShown((old) => (old.includes(url) ? old : [...old, url])),
  };
}
