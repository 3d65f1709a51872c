import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { officeCalls } from '#shared/contracts/calls/office/work.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import styles from './profile.module.css';
import { submitOnCtrlEnter } from './submit-keys.ts';

const schema = officeCalls['/admin/user/removePhoto'].input.pick(['url', 'reason']);

/** Also one that stays up only until its replacement is reviewed. */
export const removablePhotos = ({ photoDetails }: MemberRecord): string[] => [
  ...new Set([
    ...(photoDetails?.photos.map(({ url }) => url) ?? []),
    ...(photoDetails?.shownPhotos ?? []),
  ]),
];

export function RemovePhotoDialog({
  member,
  onClose,
}: {
  member: MemberRecord;
  onClose: () => void;
}) {
  const { t } = useTranslation('console-case');
  const form = useCheckedForm(schema, {
    draft: `remove photo ${member.id}`,
    defaultValues: { url: '', reason: '' },
  });
  const submit = form.submit(async (choice) => {
    await api.post('/admin/user/removePhoto', { userId: member.id, ...choice });
    onClose();
    await refreshMembers();
    toast.success(t('removePhoto.done'));
  });

  return (
    <DialogForm
      danger
      {...{ form, onClose }}
      title={t('removePhoto.title', { name: memberName(member) })}
      confirmLabel={t('removePhoto.confirm')}
      onSubmit={submit}
    >
      <p>{t('removePhoto.text')}</p>
      <ChoiceGroup
        className={styles.photoChoices}
        label={t('removePhoto.which')}
        options={removablePhotos(member).map((url, index) => ({
          value: url,
          label: (
            <img
              src={photoAtSize(url, 'card')}
              alt={t('removePhoto.photo', { number: index + 1 })}
            />
          ),
        }))}
        data-autofocus
        {...form.field('url')}
        onBlur={undefined}
      />
      <TextArea
        label={t('removePhoto.reason')}
        rows={2}
        onKeyDown={submitOnCtrlEnter}
        {...form.field('reason')}
      />
    </DialogForm>
  );
}

export function RemovePhotoButton({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-case');
  const [open, setOpen] = useState(false);
  if (removablePhotos(member).length === 0) return null;
  return (
    <div>
      <Button variant="secondary" size="small" icon={<ImageOff />} onClick={() => setOpen(true)}>
        {t('removePhoto.open')}
      </Button>
      {open && <RemovePhotoDialog member={member} onClose={() => setOpen(false)} />}
    </div>
  );
}
