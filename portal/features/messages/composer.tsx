import { SendHorizontal } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/common/use-member.ts';
import { cleanParagraphs } from '#shared/domain/input/clean.ts';
import { LONGEST_MESSAGE } from '#shared/domain/interests.ts';
import { IconButton } from '#shared/ui/button.tsx';
import { draftStore } from '#shared/ui/draft-store.ts';
import { TextArea } from '#shared/ui/text-field.tsx';
import styles from './conversation.module.css';

export function Composer({
  userId,
  onSend,
}: {
  userId: string;
  onSend: (text: string) => unknown;
}) {
  const { t } = useTranslation('portal-messages');
  const draft = draftStore<string>('localStorage', useMember().id, `message ${userId}`);
  const [typed, setTyped] = useState(() => draft.read() ?? '');
  const box = useRef<HTMLTextAreaElement>(null);
  const text = cleanParagraphs(typed);
  const tooLong = text.length > LONGEST_MESSAGE;

  function type(value: string) {
    setTyped(value);
    draft.write(value || undefined);
  }

  function send(event: SyntheticEvent) {
    event.preventDefault();
    box.current?.focus();
    if (!text || tooLong) return;
    onSend(text);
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
