import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { shownIn } from '#shared/domain/own-words.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { WordsDialog, type WordsProps } from './words-dialog.tsx';
import styles from './words.module.css';

export function WordsCard(props: WordsProps) {
  const { t } = useTranslation(['console-words', 'console-events', 'member-columns']);
  const [editing, setEditing] = useState(false);
  const { name, saved } = props;
  const title = t(`console-events:words.${name}`);
  const shown = shownIn(saved.translations, currentLanguage());

  return (
    <Card className={styles.card}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {LANGUAGES.filter((language) => saved.translations[language]).map((language) => (
          <Badge key={language} tone="primary">
            {t(`member-columns:languages.${language}`)}
          </Badge>
        ))}
        <Button
          variant="secondary"
          size="small"
          icon={<Pencil />}
          aria-label={`${t('edit')}: ${title}`}
          onClick={() => setEditing(true)}
        >
          {t('edit')}
        </Button>
      </div>
      {shown ? (
        <p className={styles.excerpt} lang={shown.language}>
          {shown.text}
        </p>
      ) : (
        <p className={styles.aside}>{t(`unwritten.${name}`)}</p>
      )}
      {editing && <WordsDialog {...props} onClose={() => setEditing(false)} />}
    </Card>
  );
}
