import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { NAME_LENGTH } from '#shared/profile/named.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './additions.module.css';

interface NameInputsProps {
  legend: string;
  inputOf: (language: Language) => Omit<ComponentProps<typeof TextField>, 'label'>;
}

export function NameInputs({ legend, inputOf }: NameInputsProps) {
  const { t } = useTranslation('member-columns');
  return (
    <fieldset className={styles.names}>
      <legend>{legend}</legend>
      <div>
        {LANGUAGES.map((language) => (
          <TextField
            key={language}
            label={t(`languages.${language}`)}
            maxLength={NAME_LENGTH}
            autoComplete="off"
            {...inputOf(language)}
          />
        ))}
      </div>
    </fieldset>
  );
}
