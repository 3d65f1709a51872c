import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './words.module.css';

/** What a reader of the chosen language will see. */
export function Preview({ children }: { children: (language: Language) => ReactNode }) {
  const { t } = useTranslation(['console-words', 'member-columns']);
  const [language, setLanguage] = useState(currentLanguage);
  return (
    <section className={styles.preview} aria-label={t('preview')}>
      <ChoiceGroup
        label={t('preview')}
        value={language}
        options={LANGUAGES.map((value) => ({
          value,
          label: t(`member-columns:languages.${value}`),
        }))}
        onChange={({ target }) => setLanguage(target.value as Language)}
      />
      {children(language)}
    </section>
  );
}
