import { Moon, Sun } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#shared/ui/button.tsx';
import { useTheme } from './theme.ts';

export function ThemeButton() {
  const { t } = useTranslation('console-common');
  const { theme, toggle } = useTheme();
  return theme === 'dark' ? (
    <IconButton label={t('theme.light')} icon={<Sun />} onClick={toggle} />
  ) : (
    <IconButton label={t('theme.dark')} icon={<Moon />} onClick={toggle} />
  );
}
