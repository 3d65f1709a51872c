import { createContext, use, useEffect } from 'react';

/** The name that ends every page's title. */
export const TitleSuffix = createContext('Sobat');

export function usePageTitle(title: string | undefined): void {
  const suffix = use(TitleSuffix);
  useEffect(() => {
    document.title = title ? `${title} · ${suffix}` : suffix;
  }, [title, suffix]);
}
