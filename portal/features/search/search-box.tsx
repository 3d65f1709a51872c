import { Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#shared/ui/button.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './search.module.css';

const TYPING_PAUSE_MS = 250;

export function SearchBox({
  value,
  onSearch,
}: {
  value: string;
  onSearch: (name: string) => void;
}) {
  const { t } = useTranslation('portal-search');
  const [text, setText] = useState(value);
  const input = useRef<HTMLInputElement>(null);
  const lastSearched = useRef(value);

  function search(name: string) {
    if (name === lastSearched.current) return;
    lastSearched.current = name;
    onSearch(name);
  }

  const onPause = useEffectEvent(search);
  useEffect(() => {
    const timer = setTimeout(() => onPause(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  // The address also changes by Back and by links, but our own search must not undo later typing.
  useEffect(() => {
    if (value === lastSearched.current) return;
    lastSearched.current = value;
    setText(value);
  }, [value]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    search(text.trim());
    // Puts a phone's keyboard away, so that the results can be seen.
    if (matchMedia('(pointer: coarse)').matches) input.current?.blur();
  }

  function clear() {
    setText('');
    search('');
    input.current?.focus();
  }

  return (
    <form role="search" className={styles.box} onSubmit={submit}>
      <TextField
        ref={input}
        type="search"
        hideLabel
        label={t('box.label')}
        placeholder={t('box.label')}
        autoComplete="off"
        spellCheck={false}
        maxLength={120}
        before={<Search />}
        after={
          text && <IconButton size="small" label={t('box.clear')} icon={<X />} onClick={clear} />
        }
        value={text}
        onChange={(event) => setText(event.target.value)}
        // A delayed search would cancel the navigation to a card that was just tapped.
        onBlur={() => search(text.trim())}
      />
    </form>
  );
}
