import { NotebookPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { cleanParagraphs } from '#shared/domain/input/clean.ts';
import { LONGEST_FAVOURITE_NOTE } from '#shared/domain/staying-in-touch.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { CollisionNotice } from '#shared/ui/collision-notice.tsx';
import { CancelOrSubmit, Dialog } from '#shared/ui/dialog.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { useDraft } from '#shared/ui/use-draft.ts';
import { fieldErrorOrFailure, useSubmit } from '#shared/ui/use-submit.ts';
import styles from './favourite-note.module.css';

interface NoteFormProps {
  userId: string;
  note: string;
  refresh: () => Promise<unknown>;
  onClose: () => void;
}

function NoteForm({ userId, note: saved, refresh, onClose }: NoteFormProps) {
  const { t } = useTranslation('portal-notes');
  const [opened] = useState(saved);
  const [{ note, seen }, setDraft, dropDraft] = useDraft(`note ${userId}`, {
    note: opened,
    seen: opened,
  });
  const collides = ![seen, cleanParagraphs(note)].includes(saved) && note !== seen;

  async function save() {
    try {
      // Once the other note is on the screen, saving is a choice to replace it.
      await api.post('/user/notes/save', { userId, note, seen: { note: collides ? saved : seen } });
    } catch (error) {
      if (failedWith(error, 'CHANGED_ELSEWHERE')) await refresh();
      throw error;
    }
    await refresh();
    dropDraft();
    toast.success(note.trim() ? t('saved') : t('erased'), { id: 'note' });
    onClose();
  }
  const { busy, failure, onSubmit } = useSubmit(save, fieldErrorOrFailure);
  return (
    <form className={styles.form} onSubmit={onSubmit}>
      <TextArea
        data-autofocus
        rows={5}
        label={t('label')}
        hint={t('private')}
        maxLength={LONGEST_FAVOURITE_NOTE}
        value={note}
        onChange={(event) => setDraft({ note: event.target.value, seen })}
      />
      {collides && <CollisionNotice saved={[{ label: t('label'), value: saved }]} />}
      {failure && !collides && <Notice tone="danger">{failure}</Notice>}
      <CancelOrSubmit dropDraft={dropDraft} busy={busy} onCancel={onClose}>
        {t('save')}
      </CancelOrSubmit>
    </form>
  );
}

interface FavouriteNoteProps {
  profile: Profile;
  /** Goes beside the button. */
  children?: ReactNode;
}

/** The member's private note on a favourite, and the way to write it. */
export function FavouriteNote({ profile, children }: FavouriteNoteProps) {
  const { t } = useTranslation('portal-notes');
  const [writing, setWriting] = useState(false);
  const { data, error, mutate } = useGet('/user/notes', profile.favourite ? {} : null);
  if (!profile.favourite) return children;

  const note = data?.notes.find(({ userId }) => userId === profile.id)?.note ?? '';
  const name = profile.userDetails.personalDetails.fullName;
  const close = () => setWriting(false);
  // Writing without having read would replace a note unseen.
  const open = async () => setWriting(Boolean(data ?? (await mutate())));
  return (
    <div className={styles.note}>
      {note && <p>{note}</p>}
      {!data && error && <p>{t('failed')}</p>}
      <div className={styles.tools}>
        <Button variant="ghost" size="small" icon={<NotebookPen />} onClick={open}>
          {note ? t('edit') : t('write')}
        </Button>
        {children}
      </div>
      <Dialog open={writing} title={t('title', { name })} onClose={close}>
        <NoteForm userId={profile.id} note={note} refresh={() => mutate()} onClose={close} />
      </Dialog>
    </div>
  );
}
