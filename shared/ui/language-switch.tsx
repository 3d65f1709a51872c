import { ChevronDown, Languages } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { isLanguage, LANGUAGES, type Language } from '#shared/domain/languages.ts';
import styles from './language-switch.module.css';
import { chooseLanguage } from './texts.ts';
import { toast } from './toast.ts';

/** Each in its own script, so that a reader finds theirs from any other. */
const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', hi: 'हिन्दी', mr: 'मराठी' };

const never = () => () => {};

export function LanguageSwitch() {
  const { t, i18n } = useTranslation('ui');
  // A choice made in a prerendered page before its scripts run would be lost.
  const running = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <span className={styles.switch}>
      <Languages />
      <select
        aria-label={t('language')}
        value={i18n.language}
        disabled={!running}
        onChange={({ target: { value } }) => {
          if (isLanguage(value))
            chooseLanguage(value).catch(() => toast.error(t('failure.offline')));
        }}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}
