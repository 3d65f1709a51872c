import { create } from 'zustand';
import { persist } from 'zustand/middleware';

interface ThemeState {
  theme: 'light' | 'dark';
  toggle: () => void;
}

/** It starts as the system's, and is remembered on this computer once someone changes it. */
export const useTheme = create<ThemeState>()(
  persist(
    (set) => ({
      theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
      toggle: () => set(({ theme }) => ({ theme: theme === 'dark' ? 'light' : 'dark' })),
    }),
    { name: 'sobat_console_theme' },
  ),
);

export function startTheme(): void {
  const apply = ({ theme }: ThemeState) => (document.documentElement.dataset.theme = theme);
  apply(useTheme.getState());
  useTheme.subscribe(apply);
}
