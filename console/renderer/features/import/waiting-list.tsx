import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { InvitationStatus } from '#console/renderer/entities/takeover/invitation-status.tsx';
import { InviteButtons } from '#console/renderer/entities/takeover/invite-buttons.tsx';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import { Pager } from '#console/renderer/common/pager.tsx';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useHistoryState } from '#shared/ui/history-state.ts';
import { toast } from '#shared/ui/toast.ts';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './import.module.css';

const PAGE_SIZE = 20;

export function WaitingList() {
  const { t } = useTranslation(['console-invitations', 'console-common']);
  const [onlyPhone, setOnlyPhone] = useHistoryState('only phone', false);
  const [cursors, setCursors] = useHistoryState<string[]>('invitation pages', []);
  const [confirming, setConfirming] = useState(false);
  const { data, error, mutate } = usePost(
    '/admin/invitations',
    { channel: onlyPhone ? 'phone' : undefined, cursor: cursors.at(-1) },
    { keepPreviousData: true },
  );
  if (!data)
    return <Card>{error ? <ErrorState error={error} onRetry={mutate} /> : <Spinner />}</Card>;

  const { waiting, perHour, invitations, nextCursor } = data;
  const everyone = waiting.email + waiting.phone;
  const total = onlyPhone ? waiting.phone : everyone;
  const turnTo = (page: number) =>
    setCursors([...new Set([...cursors, nextCursor ?? []].flat())].slice(0, page));

  async function emailAll() {
    const { queued } = await api.post('/admin/invitations/emailAll');
    toast.success(t('all.queued', { number: formatCount(queued) }));
    await mutate();
  }

  return (
    <Card className={styles.card} aria-label={t('list.title')}>
      <h2>{t('list.title')}</h2>
      <p>{everyone > 0 ? t('list.lead', { number: formatCount(everyone) }) : t('list.empty')}</p>
      {waiting.queued > 0 && (
        <Notice tone={perHour > 0 ? 'info' : 'warning'}>
          {perHour > 0
            ? t('list.queued', {
                number: formatCount(waiting.queued),
                perHour: formatCount(perHour),
              })
            : t('list.noMailServer')}
        </Notice>
      )}
      {everyone > 0 && (
        <div className={styles.tools}>
          <Checkbox
            label={t('list.onlyPhone', { number: formatCount(waiting.phone) })}
            checked={onlyPhone}
            onChange={({ target }) => {
              setOnlyPhone(target.checked);
              setCursors([]);
            }}
          />
          {waiting.email > waiting.queued && (
            <Button variant="secondary" size="small" onClick={() => setConfirming(true)}>
              {t('all.open')}
            </Button>
          )}
        </div>
      )}
      {invitations.length > 0 && (
        <ul className={styles.waiting}>
          {invitations.map(({ member, mobileNumber, ...invitation }) => (
            <li key={member.profileNumber}>
              <div>
                <MemberLink member={member} />
                <Aside>{mobileNumber && formatMobile(mobileNumber)}</Aside>
              </div>
              <span>
                <InvitationStatus {...invitation} />
              </span>
              <InviteButtons
                userId={member.id ?? ''}
                name={member.fullName ?? member.profileNumber}
                mobileNumber={mobileNumber}
                ways={invitation.channel === 'email' ? ['phone', 'email'] : ['phone']}
              />
            </li>
          ))}
        </ul>
      )}
      {(total > PAGE_SIZE || cursors.length > 0) && (
        <Pager page={cursors.length} pageSize={PAGE_SIZE} total={total} onPage={turnTo} />
      )}
      <ConfirmDialog
        open={confirming}
        title={t('all.open')}
        confirmLabel={t('all.confirm')}
        onConfirm={emailAll}
        onClose={() => setConfirming(false)}
      >
        <p>{t('all.text')}</p>
      </ConfirmDialog>
    </Card>
  );
}
