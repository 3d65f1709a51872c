import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { EditNotice } from '#console/renderer/entities/member/edit-notice.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { useMemberEdit } from '#console/renderer/entities/member/use-member-edit.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { Details } from '#shared/profile/details.ts';
import { DETAILS_GROUPS, type DetailsGroup } from '#shared/profile/fields.ts';
import { DetailsFields } from '#shared/ui/profile/details-fields.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useDraft } from '#shared/ui/use-draft.ts';
import styles from './member.module.css';
import { saveAndRefresh } from './save-and-refresh.ts';

/** The groups that have been filled in, or for a member with none, the first. */
function groupsOf({ userDetails }: MemberRecord): DetailsGroup[] {
  const filled = DETAILS_GROUPS.filter((group) => userDetails?.[group]);
  return filled.length > 0 ? filled : ['personalDetails'];
}

export function EditDialog({ member, onClose }: { member: MemberRecord; onClose: () => void }) {
  const { t } = useTranslation(['console-member', 'fields', 'validation']);
  const [groups] = useState(() => groupsOf(member));
  const { form, stale, save } = useMemberEdit('edit', member, groups);
  const [reason, setReason] = useDraft(`edit reason ${member.id}`, '');
  const reasonInput = useRef<HTMLInputElement>(null);
  const noReason = reason.trim() === '';

  function dropDraft() {
    form.dropDraft();
    setReason('');
  }

  async function submit(details: Details) {
    const changed = form.changedGroups(details);
    if (changed) {
      if (noReason) return reasonInput.current?.focus();
      if (!(await save(changed, reason))) return;
      await saveAndRefresh();
    }
    dropDraft();
    onClose();
  }

  return (
    <DialogForm
      wide
      title={t('edit.title', { name: memberName(member) })}
      confirmLabel={t('save')}
      form={{ ...form, dropDraft }}
      onClose={onClose}
      onSubmit={(event) => form.submit(submit)(event)}
    >
      <EditNotice {...{ form, stale }} />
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
