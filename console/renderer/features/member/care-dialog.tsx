import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ReasonDialog } from '#console/renderer/entities/case/reason-dialog.tsx';
import { RemovePhotoDialog } from '#console/renderer/entities/case/remove-photo-dialog.tsx';
import { DeleteMemberDialog } from '#console/renderer/entities/member/delete-member-dialog.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { EmailDialog, MobileDialog } from './contact-dialogs.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { saveAndRefresh } from '#console/renderer/entities/member/save-and-refresh.ts';

export type CareAction =
  | 'confirmPhone'
  | 'suspend'
  | 'lift'
  | 'email'
  | 'mobile'
  | 'release'
  | 'removePhoto'
  | 'merge'
  | 'delete';

interface CareDialogProps {
  care: CareAction;
  member: MemberRecord;
  onClose: () => void;
}

export function CareDialog({ care, member, onClose }: CareDialogProps) {
  const { t } = useTranslation('console-member');
  const navigate = useNavigate();
  const userId = member.id;
  const name = memberName(member);
  const mobile = formatMobile(member.mobileNumber ?? '');

  switch (care) {
    case 'confirmPhone':
      return (
        <ConfirmDialog
          open
          title={t('confirmPhone.open')}
          confirmLabel={t('confirmPhone.confirm')}
          onConfirm={() => saveAndRefresh(api.post('/admin/user/confirmPhone', { userId }))}
          onClose={onClose}
        >
          <p>{t('confirmPhone.text', { name, mobile })}</p>
        </ConfirmDialog>
      );
    case 'suspend':
    case 'lift':
      return (
        <ReasonDialog
          draft={`${care} ${userId}`}
          danger={care === 'suspend'}
          title={care === 'suspend' ? t('suspend.title', { name }) : t('lift.title', { name })}
          text={care === 'suspend' ? t('suspend.text') : t('lift.text')}
          label={t('reasonForMember')}
          confirmLabel={care === 'suspend' ? t('suspend.open') : t('lift.open')}
          onConfirm={(reason) =>
            saveAndRefresh(
              api.post('/admin/user/suspend', { userId, suspended: care === 'suspend', reason }),
            )
          }
          onClose={onClose}
        />
      );
    case 'removePhoto':
      return <RemovePhotoDialog member={member} onClose={onClose} />;
    case 'email':
      return <EmailDialog member={member} onClose={onClose} />;
    case 'mobile':
      return <MobileDialog member={member} onClose={onClose} />;
    case 'release':
      return (
        <ReasonDialog
          draft={`${care} ${userId}`}
          danger
          title={t('release.title', { mobile })}
          text={t('release.text', { name })}
          label={t('reason')}
          confirmLabel={t('release.open')}
          onConfirm={(reason) =>
            saveAndRefresh(
              api.post('/admin/user/changeMobile', {
                userId,
                reason,
                seen: { mobileNumber: member.mobileNumber },
              }),
            )
          }
          onClose={onClose}
        />
      );
    case 'merge':
      return <MergeDialog member={member} onClose={onClose} />;
    case 'delete':
      return (
        <DeleteMemberDialog
          member={member}
          onClose={onClose}
          onDeleted={() => navigate('/admin/members', { replace: true })}
        />
      );
  }
}
