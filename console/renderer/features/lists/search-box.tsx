import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { cleanText } from '#shared/domain/input/clean.ts';
import { Button } from '#shared/ui/button.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import styles from './lists.module.css';

const TYPING_PAUSE_MS = 300;

interface SearchBoxProps {
  value: string;
  onSearch: (words: string) => void;
}

/** Searches at a pause in typing, or at once on Enter. */
export function SearchBox({ value, onSearch }: SearchBoxProps) {
  const { t } = useTranslation('console-lists');
  const input = useRef<HTMLInputElement>(null);
  const [box, setBox] = useState({ typed: value, asked: value, applied: value });

  if (box.applied !== value) {
    // Our own search coming back must not undo what was typed since; Back or a link must.
    const typed = value === box.asked ? box.typed : value;
    setBox({ typed, asked: value, applied: value });
  }

  function search(event?: FormEvent) {
    event?.preventDefault();
    const words = cleanText(box.typed);
    if (words === box.asked) return;
    setBox((current) => ({ ...current, asked: words }));
    onSearch(words);
  }

  const onPause = useEffectEvent(search);
  useEffect(() => {
    const timer = setTimeout(() => onPause(), box.typed === '' ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [box.typed]);

  useHotkeys({ '/': () => input.current?.select() });

  return (
    <form role="search" className={styles.search} onSubmit={search}>
      <TextField
        ref={input}
        type="search"
        label={t('search.label')}
        placeholder={t('search.label')}
        hideLabel
        autoComplete="off"
        spellCheck={false}
        maxLength={254}
        aria-keyshortcuts="/"
        before={<Search />}
        value={box.typed}
        onChange={({ target }) => setBox((current) => ({ ...current, typed: target.value }))}
      />
      <Button type="submit" variant="secondary">
        {t('search.submit')}
      </Button>
    </form>
  );
}
