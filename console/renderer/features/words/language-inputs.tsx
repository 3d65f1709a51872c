import { useTranslation } from 'react-i18next';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { formatCount } from '#console/renderer/common/format.ts';
import type { Typed } from '#console/renderer/common/typed-translations.ts';
import { shapeOf } from '#shared/contracts/schema/input.ts';
import { cleanParagraphs } from '#shared/domain/input/clean.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import styles from './words.module.css';

/** As the server will store it. */
export const asSaved = (typed: Typed): Typed =>
  shapeOf(LANGUAGES, (language) => cleanParagraphs(typed[language]));

interface LanguageInputsProps {
  legend: string;
  typed: Typed;
  most: number;
  rows: number;
  inputOf: (language: Language) => Omit<UseFormRegisterReturn, 'onBlur'> & { error?: string };
}

/** It counts, and has no `maxLength`, which would cut the end off a pasted text without a word. */
export function LanguageInputs({ legend, typed, most, rows, inputOf }: LanguageInputsProps) {
  const { t } = useTranslation(['console-words', 'member-columns']);
  return (
    <fieldset className={styles.languages} data-long={rows > 3 || undefined}>
      <legend>{legend}</legend>
      {LANGUAGES.map((language) => {
        const used = formatCount(cleanParagraphs(typed[language]).length);
        const props = {
          label: t(`member-columns:languages.${language}`),
          hint: t('length', { used, most: formatCount(most) }),
          lang: language,
          autoComplete: 'off',
          ...inputOf(language),
        };
        return rows > 1 ? (
          <TextArea key={language} rows={rows} {...props} />
        ) : (
          <TextField key={language} {...props} />
        );
      })}
    </fieldset>
  );
}
