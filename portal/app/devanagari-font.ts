import { useEffect, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';

const FACES = ['400', '600'].map((weight) => `${weight} 1em 'Mukta Devanagari'`);
const SETTLED_AFTER_MS = 5000;

let arrived = false;

async function fetchFaces() {
  await Promise.all(FACES.map((face) => document.fonts.load(face, 'सोबत')));
  arrived = true;
}

/**
 * Our Devanagari font is larger than all the JavaScript. So a visit starts with the device's font.
 * Ours is fetched after the first page has loaded, and applied at the next navigation.
 */
export function useDevanagariFont(): void {
  const { language } = useTranslation('ui').i18n;
  const { pathname } = useLocation();

  useEffect(() => {
    if (language === 'en') return;
    const timer = setTimeout(() => void fetchFaces().catch(() => {}), SETTLED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [language]);

  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-devanagari', arrived);
  }, [pathname, language]);
}
