import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { DETAILS_GROUPS } from '#shared/profile/fields.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { DetailsCollisions } from '#shared/ui/profile/details-collisions.tsx';
import { DetailsFields } from '#shared/ui/profile/details-fields.tsx';
import type { Findings } from '#shared/ui/reading/read-values.ts';
import { ReadingNotes } from '#shared/ui/reading/reading-notes.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { ConsentFields } from '#console/renderer/entities/counter/consent-fields.tsx';
import styles from '#console/renderer/entities/counter/counter.module.css';
import { DocumentFields } from '#console/renderer/entities/counter/document-fields.tsx';
import {
  DuplicateNotices,
  DuplicateQuestion,
} from '#console/renderer/entities/counter/duplicates.tsx';
import { leaveOnEscape, moveOnEnter, useSaveKey } from '#console/renderer/entities/counter/keys.ts';
import { ASKED_FIRST, PersonFields } from '#console/renderer/entities/counter/person-fields.tsx';
import { PhotoFields } from './photo-fields.tsx';
import { Section } from './section.tsx';
import { typedIdentity } from './typed-identity.ts';
import type { Papers } from './use-papers.ts';
import {
  usePersonForm,
  type CreatePerson,
  type InitialValues,
  type PersonFormState,
} from './use-person-form.ts';
import { useSave } from './use-save.ts';

interface PersonFormProps {
  /** The record that the inputs are filled from, and the same member as they are now. */
  opened?: MemberRecord;
  member?: MemberRecord;
  initial?: InitialValues;
  papers: Papers;
  takesFocus: boolean;
  onSaved: (member: MemberRecord) => Promise<void>;
  onClear: () => void;
  /** In place of the usual call that registers someone new. */
  create?: CreatePerson;
  /** Of the biodata that the form was filled from. */
  findings?: Findings;
  /** These three go in the bar at the bottom. */
  saveLabel?: string;
  outcome?: ReactNode;
  actions?: ReactNode;
  /** Above the inputs. */
  children?: (form: PersonFormState, locked: boolean) => ReactNode;
}

// It is no <form>: Enter must not save, and its dialogs have forms of their own.
export function PersonForm(props: PersonFormProps) {
  const { opened, member, initial, papers, takesFocus, findings, onSaved, onClear } = props;
  const { t } = useTranslation(['console-counter', 'console-member', 'fields']);
  const reviewer = isReviewer(useStaff());
  const form = usePersonForm(opened, initial, props.create);
  const { details, particulars } = form;
  const saving = useSave(form, !opened, onSaved);
  const { save, inDoubt, refusals } = saving;
  const busy = saving.busy || papers.sending;
  const [typed, setTyped] = useState(() => typedIdentity(form));
  const [clearing, setClearing] = useState(false);
  useSaveKey(() => !busy && save());

  const inputs = useRef<HTMLFieldSetElement>(null);
  const focus = useEffectEvent((onError: boolean) => {
    const wanted = onError ? '[aria-invalid], [data-invalid]' : 'input';
    const linkedTo = onError ? null : document.getElementById(location.hash.slice(1));
    if (linkedTo) linkedTo.querySelector<HTMLElement>('input, select')?.focus();
    else if (onError || takesFocus) inputs.current?.querySelector<HTMLElement>(wanted)?.focus();
  });
  useEffect(() => focus(refusals > 0), [refusals]);

  function clear() {
    form.dropDraft();
    onClear();
  }

  const selfRun = member?.officeRun === false;
  return (
    <div
      role="presentation"
      className={styles.column}
      onKeyDown={(event) => {
        moveOnEnter(event);
        leaveOnEscape(event);
      }}
      onBlur={() => setTyped(typedIdentity(form))}
    >
      <DetailsCollisions form={details} />
      {details.restored && <Notice>{t('console-member:edit.draftKept')}</Notice>}
      {member?.status === 'ACTIVE' && !reviewer && <Notice>{t('reviewedAgain')}</Notice>}
      {props.children && (
        <fieldset className={styles.column} disabled={busy || inDoubt}>
          {props.children(form, busy || inDoubt)}
        </fieldset>
      )}
      <ReadingNotes findings={findings}>
        {/* Inputs that are made afresh open the folds that a biodata has filled. */}
        <fieldset
          key={findings ? 'read' : 'typed'}
          ref={inputs}
          className={styles.column}
          disabled={busy || inDoubt}
        >
          <Section title={t('person')}>
            {selfRun && (
              <TextField
                label={t('console-member:edit.reason')}
                hint={t('console-member:edit.hint')}
                autoComplete="off"
                {...particulars.field('reason')}
              />
            )}
            <PersonFields {...{ form, member, findings }} />
            <DuplicateNotices typed={typed} userId={member?.id} />
          </Section>
          <div className={styles.papers}>
            {!selfRun && <ConsentFields {...{ form, member, papers }} />}
            <DocumentFields {...{ member, papers }} />
          </div>
          <PhotoFields {...{ member, papers }} />
          {DETAILS_GROUPS.map((group) => (
            <Section key={group} id={group} title={t(`fields:${group}`)}>
              <DetailsFields form={details} group={group} except={ASKED_FIRST} />
            </Section>
          ))}
        </fieldset>
      </ReadingNotes>
      <div className={styles.saveBar}>
        {props.outcome}
        {form.stale && <Notice tone="danger">{t('console-member:edit.stale')}</Notice>}
        {details.failure && (
          <Notice tone="danger">{inDoubt ? t('inDoubt') : details.failure}</Notice>
        )}
        <Button busy={busy} aria-keyshortcuts="Control+Enter" onClick={() => save()}>
          {props.saveLabel ?? t('console-member:save')}
        </Button>
        {props.actions}
        <small>{t('keys')}</small>
        <Button variant="ghost" disabled={busy || inDoubt} onClick={() => setClearing(true)}>
          {t('clear.open')}
        </Button>
      </div>
      <ConfirmDialog
        danger
        open={clearing}
        title={t('clear.open')}
        confirmLabel={t('clear.open')}
        onConfirm={clear}
        onClose={() => setClearing(false)}
      >
        <p>{t('clear.text')}</p>
      </ConfirmDialog>
      {saving.duplicates.length > 0 && (
        <DuplicateQuestion
          people={saving.duplicates}
          onRegister={() => void save({ despiteDuplicates: true })}
          onClose={saving.closeQuestion}
        />
      )}
    </div>
  );
}
