import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/case/dialog-form.tsx';
import { knownDetails } from '#console/renderer/common/known-details.ts';
import { memberName } from '#console/renderer/common/member-name.ts';
import { refreshMembers } from '#console/renderer/common/refresh-members.ts';
import type { Details, DetailsGroup } from '#shared/contracts/records/details.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { DETAILS_GROUPS } from '#shared/ui/profile/detail-fields.ts';
import { DetailsFields } from '#shared/ui/profile/details-fields.tsx';
import { changedValues, formValues, type DetailsValues } from '#shared/ui/profile/form-values.ts';
import { useDetailsForm } from '#shared/ui/profile/use-details-form.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './member.module.css';
import { saved } from './saved.ts';

/** What is typed over one version of the record. */
interface Attempt {
  member: MemberRecord;
  draft?: DetailsValues;
  reason: string;
}

/** The groups that have been filled in, or for a member with none, the first. */
function groupsOf({ userDetails }: MemberRecord): DetailsGroup[] {
  const filled = DETAILS_GROUPS.filter((group) => userDetails?.[group]);
  return filled.length > 0 ? filled : ['personalDetails'];
}

/** Only the inputs that no longer hold what is saved. */
function typedOver(member: MemberRecord, values: DetailsValues): DetailsValues {
  const before = formValues(groupsOf(member), knownDetails(member), currentLanguage());
  return changedValues(before, values) ?? {};
}

/** If the record moves on meanwhile, the form starts again from the new one with the edits kept. */
export function EditDialog({ member, onClose }: { member: MemberRecord; onClose: () => void }) {
  const [attempt, setAttempt] = useState<Attempt>({ member, reason: '' });
  return (
    <EditForm
      key={attempt.member.version}
      attempt={attempt}
      onStale={setAttempt}
      onClose={onClose}
    />
  );
}

interface EditFormProps {
  attempt: Attempt;
  onStale: (next: Attempt) => void;
  onClose: () => void;
}

function EditForm({ attempt: { member, draft, ...attempt }, onStale, onClose }: EditFormProps) {
  const { t } = useTranslation(['console-member', 'fields', 'validation']);
  const groups = groupsOf(member);
  const form = useDetailsForm(groups, knownDetails(member), draft);
  const [reason, setReason] = useState(attempt.reason);
  const reasonInput = useRef<HTMLInputElement>(null);
  const noReason = reason.trim() === '';

  async function save(details: Details) {
    const edits = typedOver(member, form.getValues());
    const changed = Object.entries(details).filter(([group]) => group in edits);
    if (changed.length === 0) return onClose();
    if (noReason) return reasonInput.current?.focus();
    const { id: userId, version } = member;
    try {
      await saved(
        api.post('/admin/user/edit', {
          userId,
          version,
          reason,
          userDetails: Object.fromEntries(changed),
        }),
      );
      onClose();
    } catch (error) {
      if (!failedWith(error, 'STALE_VERSION')) throw error;
      const fresh = await api.post('/admin/user/get', { userId });
      onStale({ member: fresh.member, draft: edits, reason });
      void refreshMembers();
    }
  }

  return (
    <DialogForm
      wide
      title={t('edit.title', { name: memberName(member) })}
      confirmLabel={t('save')}
      {...{ form, onClose }}
      onSubmit={(event) => form.submit(save)(event)}
    >
      {draft && <Notice tone="danger">{t('edit.stale')}</Notice>}
      <TextField
        ref={reasonInput}
        label={t('edit.reason')}
        hint={t('edit.hint')}
        error={form.formState.isSubmitted && noReason ? t('validation:required') : undefined}
        maxLength={500}
        data-autofocus
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      {groups.map((group) => (
        <section key={group} className={styles.group}>
          <h3>{t(`fields:${group}`)}</h3>
          <DetailsFields form={form} group={group} />
        </section>
      ))}
    </DialogForm>
  );
}
