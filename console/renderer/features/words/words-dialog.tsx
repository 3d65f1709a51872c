import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { asTyped } from '#console/renderer/common/typed-translations.ts';
import { wordsInput } from '#shared/contracts/calls/site/words.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { shownIn, WORDS_LENGTH, type WordsName } from '#shared/domain/own-words.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { CollisionNotice } from '#shared/ui/collision-notice.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { OwnParagraphs } from '#shared/ui/own-words.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { builtInRefund } from './built-in-refund.ts';
import { asSaved, LanguageInputs } from './language-inputs.tsx';
import { Preview } from './preview.tsx';
import type { Adopt, SavedWords } from './use-words.ts';
import styles from './words.module.css';

const ROWS: Record<WordsName, number> = { headline: 1, about: 6, hours: 3, refund: 6 };

export interface WordsProps {
  name: WordsName;
  saved: SavedWords['words'][WordsName];
  adopt: Adopt;
}

export function WordsDialog({ name, saved, adopt, onClose }: WordsProps & { onClose: () => void }) {
  const { t } = useTranslation(['console-words', 'console-events', 'member-columns']);
  const inUse = asTyped(saved.translations);
  const [opened] = useState(inUse);
  const form = useCheckedForm(wordsInput[name], {
    draft: `site words ${name}`,
    serverPrefix: `${name}.translations.`,
    defaultValues: inUse,
    // After a refused save, a language that was not touched here follows the other owner's text.
    values: inUse,
    resetOptions: { keepDirtyValues: true },
  });
  const typed = form.watch();
  const { dirtyFields } = form.formState;
  const nameOf = (language: Language) => t(`member-columns:languages.${language}`);

  const submit = form.submit(async (translations) => {
    const change = { [name]: { version: saved.version, translations } };
    await adopt(api.post('/admin/site/words/save', change));
    toast.success(t('saved'));
    onClose();
  });

  /** One language only: the others would keep the built-in terms after this one was changed. */
  function startFromBuiltIn() {
    const language = currentLanguage();
    builtInRefund(language).then(
      (text) => form.setValue(language, text, { shouldDirty: true }),
      (error: unknown) => toast.error(failureMessage(error)),
    );
  }

  function previewIn(language: Language) {
    const shown = shownIn(asSaved(typed), language);
    if (!shown) return <p className={styles.aside}>{t(`unwritten.${name}`)}</p>;
    const standIn = { wanted: nameOf(language), shown: nameOf(shown.language) };
    return (
      <>
        {shown.language !== language && <p className={styles.aside}>{t('standIn', standIn)}</p>}
        <div data-words={name}>
          <OwnParagraphs {...shown} />
        </div>
      </>
    );
  }

  const collisions = LANGUAGES.filter((each) => dirtyFields[each] && inUse[each] !== opened[each]);
  return (
    <DialogForm
      wide
      title={t(`console-events:words.${name}`)}
      form={form}
      confirmLabel={t('publish')}
      onSubmit={submit}
      onClose={onClose}
    >
      <LanguageInputs
        legend={t(`where.${name}`)}
        typed={typed}
        most={WORDS_LENGTH[name]}
        rows={ROWS[name]}
        inputOf={form.field}
      />
      {name === 'refund' && !shownIn(typed, 'en') && (
        <Button variant="secondary" size="small" onClick={startFromBuiltIn}>
          {t('startFromBuiltIn')}
        </Button>
      )}
      <Preview>{previewIn}</Preview>
      <CollisionNotice
        saved={collisions.map((language) => ({ label: nameOf(language), value: inUse[language] }))}
      />
    </DialogForm>
  );
}
