import { SendHorizontal } from 'lucide-react';
import { useRef, type KeyboardEvent, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { cleanParagraphs } from '#shared/domain/input/clean.ts';
import { LONGEST_MESSAGE } from '#shared/domain/interests.ts';
import { IconButton } from '#shared/ui/button.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import styles from './conversation.module.css';
import { useOutbox } from './use-outbox.ts';

export function Composer({ userId }: { userId: string }) {
  const { t } = useTranslation('portal-messages');
  const outbox = useOutbox();
  const typed = useStore(outbox.typed.store)[userId] ?? '';
  const box = useRef<HTMLTextAreaElement>(null);
  const text = cleanParagraphs(typed);
  const tooLong = text.length > LONGEST_MESSAGE;

  const type = (value: string) => outbox.typed.set(userId, value);

  function send(event: SyntheticEvent) {
    event.preventDefault();
    box.current?.focus();
    if (!text || tooLong) return;
    void outbox.send(userId, text);
    type('');
  }

  // On a phone Enter is the only way to a new line, and in a Devanagari keyboard it picks a word.
  function onKeyDown(event: KeyboardEvent) {
    const plainEnter = event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing;
    if (plainEnter && matchMedia('(pointer: fine)').matches) send(event);
  }

  return (
    <form className={styles.composer} onSubmit={send}>
      <TextArea
        ref={box}
        hideLabel
        rows={1}
        label={t('write')}
        placeholder={t('write')}
        error={tooLong ? t('tooLong', { most: LONGEST_MESSAGE }) : undefined}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
      />
      <IconButton type="submit" variant="primary" label={t('send')} icon={<SendHorizontal />} />
    </form>
  );
}
