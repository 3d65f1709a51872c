import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { DetailsGroup } from '#shared/profile/fields.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { DetailsFields } from '#shared/ui/profile/details-fields.tsx';
import { useDetailSections } from '#shared/ui/profile/use-detail-sections.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { EditNotice } from '#console/renderer/entities/member/edit-notice.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useMemberEdit } from '#console/renderer/entities/member/use-member-edit.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { InvitationStatus } from './invitation-status.tsx';
import { InviteButtons } from './invite-buttons.tsx';
import styles from './invite.module.css';

/** For a member who came from a spreadsheet: their invitation, and the details that are not whole. */
export function ImportCard({ member }: { member: MemberRecord }) {
  const { t } = useTranslation([
    'console-invitations',
    'profile',
    'fields',
    'choices',
    'validation',
  ]);
  const reviewer = isReviewer(useStaff());
  const { id: userId, importedAt, mobileNumber, email } = member;
  const { data, error, mutate } = usePost('/admin/user/invitation', importedAt ? { userId } : null);
  const sections = useDetailSections(member.importedDetails);
  const [completing, setCompleting] = useState<DetailsGroup>();
  if (!importedAt) return null;

  return (
    <Card className={styles.card} aria-label={t('card.title')}>
      <h2>{t('card.title')}</h2>
      <p>
        {formatWhen(importedAt)}
        {data && ` · ${data.invitation ? t('card.waiting') : t('card.accepted')}`}
      </p>
      {error && !data && <ErrorState error={error} onRetry={mutate} />}
      {data?.invitation && (
        <>
          <p>
            <InvitationStatus {...data.invitation} />
          </p>
          <InviteButtons
            {...{ userId, mobileNumber }}
            name={memberName(member)}
            hasEmail={email !== ''}
          />
        </>
      )}
      {sections.map(({ group, title, rows }) => (
        <section key={group}>
          <header>
            <h3>{t('card.partial', { title })}</h3>
            {reviewer && group !== 'ownFields' && (
              <Button variant="ghost" size="small" onClick={() => setCompleting(group)}>
                {t('card.complete')}
              </Button>
            )}
          </header>
          <dl>
            {rows.map(({ path, label, value }) => (
              <Fragment key={path}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      ))}
      {completing && (
        <CompleteDialog
          member={member}
          group={completing}
          onClose={() => setCompleting(undefined)}
        />
      )}
    </Card>
  );
}

interface CompleteDialogProps {
  member: MemberRecord;
  group: DetailsGroup;
  onClose: () => void;
}

function CompleteDialog({ member, group, onClose }: CompleteDialogProps) {
  const { t } = useTranslation(['console-invitations', 'fields']);
  const { form, stale, save } = useMemberEdit(`complete ${group}`, member, [group]);

  const submit = form.submit(async (userDetails) => {
    if (!(await save(userDetails, t('card.reason')))) return;
    await refreshMembers();
    onClose();
  });

  return (
    <DialogForm
      wide
      title={t(`fields:${group}`)}
      confirmLabel={t('card.save')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <EditNotice {...{ form, stale }} />
      <DetailsFields form={form} group={group} />
    </DialogForm>
  );
}
