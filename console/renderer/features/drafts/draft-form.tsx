import { SkipForward, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { Key } from '#console/renderer/entities/case/key.tsx';
import { BiodataForm } from '#console/renderer/entities/counter/biodata-form.tsx';
import { useForgetTyping } from '#console/renderer/entities/counter/use-person-form.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import type { OpenDraft } from '#shared/contracts/calls/drafts.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { DiscardDialog } from './discard-dialog.tsx';
import styles from './drafts.module.css';
import { originOf, refreshDrafts, sourceOf } from './queue.ts';
import type { Desk } from './use-desk.ts';

interface DraftFormProps {
  draft: OpenDraft;
  desk: Desk;
}

/** Their keys work only while they are shown, which is until the person has been saved. */
function OtherChoices({ draft, desk, disabled }: DraftFormProps & { disabled: boolean }) {
  const { t } = useTranslation('console-drafts');
  const [discarding, setDiscarding] = useState(false);
  const skip = () => desk.skip(draft.id);
  const discard = () => setDiscarding(true);
  useHotkeys(disabled ? {} : { s: skip, d: discard });
  const look = { variant: 'ghost', disabled } as const;
  return (
    <>
      <Button {...look} icon={<SkipForward />} aria-keyshortcuts="S" onClick={skip}>
        {t('skip')} <Key>S</Key>
      </Button>
      <Button {...look} icon={<Trash2 />} aria-keyshortcuts="D" onClick={discard}>
        {t('discard.draft')} <Key>D</Key>
      </Button>
      <DiscardDialog
        drafts={discarding ? [draft] : []}
        onDiscarded={desk.next}
        onClose={() => setDiscarding(false)}
      />
    </>
  );
}

export function DraftForm({ draft, desk }: DraftFormProps) {
  const { t } = useTranslation('console-drafts');
  const forgetTyping = useForgetTyping();
  const [unwanted, setUnwanted] = useState<string[]>([]);
  const [isAccepting, setAccepting] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    frame.current?.focus({ preventScroll: true });
    frame.current?.closest('main')?.scrollIntoView();
  }, []);
  useHotkeys({ e: () => frame.current?.querySelector<HTMLElement>('input[name]')?.focus() });

  async function accept(person: Input<'/admin/user/create'>) {
    const photoIds = draft.photos.map(({ id }) => id).filter((id) => !unwanted.includes(id));
    setAccepting(true);
    try {
      return await api.post('/admin/drafts/accept', { ...person, draftId: draft.id, photoIds });
    } catch (error) {
      if (failedWith(error, 'DRAFT_GONE', 'NOT_FOUND')) {
        toast.error(error.message);
        forgetTyping(sourceOf(draft));
        desk.next();
      }
      throw error;
    } finally {
      setAccepting(false);
    }
  }

  function goOn(member: MemberRecord) {
    toast.success(t('accepted', { name: memberName(member), number: member.profileNumber }));
    void refreshDrafts();
    desk.next();
  }

  const toggle = (id: string) =>
    setUnwanted(unwanted.includes(id) ? unwanted.filter((each) => each !== id) : [...unwanted, id]);

  const notices = (
    <>
      <p className={styles.origin}>{t('from', { origin: originOf(draft) })}</p>
      {draft.cause && <Notice tone="warning">{draft.cause}</Notice>}
      {draft.alike.length > 0 && (
        <Notice tone="warning" title={t('alike')}>
          {draft.alike.map((other) => (
            <p key={other.id}>{[other.fullName, originOf(other)].filter(Boolean).join(' · ')}</p>
          ))}
        </Notice>
      )}
      {draft.photos.length > 0 && (
        <div className={styles.photos}>
          {draft.photos.map(({ id, url, onPage }) => (
            <div key={id}>
              <img src={url} alt={t(onPage ? 'photo.onPage' : 'photo.beside')} />
              <Checkbox
                label={t('photo.use')}
                hint={t(onPage ? 'photo.onPage' : 'photo.beside')}
                checked={!unwanted.includes(id)}
                onChange={() => toggle(id)}
              />
            </div>
          ))}
        </div>
      )}
    </>
  );

  return (
    <div
      ref={frame}
      role="group"
      aria-label={draft.fullName ?? draft.fileName}
      className={styles.desk}
      tabIndex={-1}
    >
      <BiodataForm
        reading={draft.reading}
        source={sourceOf(draft)}
        create={accept}
        onSaved={goOn}
        takesFocus={false}
        saveLabel={t('accept')}
        notices={notices}
        actions={<OtherChoices {...{ draft, desk }} disabled={isAccepting} />}
      />
    </div>
  );
}
