import { Printer } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { MemberCard } from '#console/renderer/entities/member/member-card.tsx';
import { formatDay } from '#console/renderer/common/format.ts';
import { OwnBiodataDialog } from '#console/renderer/entities/biodata/print-dialog.tsx';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import type { IntroductionLink } from '#shared/contracts/records/introduction.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { IntroductionList } from './introduction-list.tsx';
import styles from './introduction.module.css';
import { SendLink } from './send-link.tsx';

const SHOWN = 5;

function LinkRow({ link, member }: { link: IntroductionLink; member: MemberRecord }) {
  const { t } = useTranslation('console-introductions');
  const [withdrawing, setWithdrawing] = useState(false);
  const withdraw = () =>
    api.post('/admin/introductions/links/withdraw', { linkId: link.id }).finally(refreshMembers);

  return (
    <div className={styles.buttons}>
      <p>
        {t('link.summary', { count: link.count, date: formatDay(link.expiresAt) })}{' '}
        {t(link.opened ? 'link.opened' : 'link.notOpened')}
      </p>
      <Suspense>
        <SendLink
          size="small"
          url={link.url}
          family={{ phone: member.mobileNumber, language: member.language }}
        />
      </Suspense>
      <Button variant="ghost" size="small" onClick={() => setWithdrawing(true)}>
        {t('link.withdraw')}
      </Button>
      <ConfirmDialog
        danger
        open={withdrawing}
        title={t('link.withdraw')}
        confirmLabel={t('link.withdraw')}
        onConfirm={withdraw}
        onClose={() => setWithdrawing(false)}
      >
        <p>{t('link.withdrawEffect')}</p>
      </ConfirmDialog>
    </div>
  );
}

export function IntroductionsCard({ member }: { member: MemberRecord }) {
  const { t } = useTranslation(['console-introductions', 'console-print']);
  const userId = member.id;
  const { data, error, mutate } = usePost('/admin/introductions', { userId, pageSize: SHOWN });
  const links = usePost('/admin/introductions/links', data?.total ? { userId } : null).data?.links;
  const [printing, setPrinting] = useState(false);

  return (
    <MemberCard
      title={t('title')}
      action={
        <Button
          variant="secondary"
          size="small"
          icon={<Printer />}
          onClick={() => setPrinting(true)}
        >
          {t('console-print:own')}
        </Button>
      }
    >
      {data?.total === 0 && <p>{t('none')}</p>}
      {error && <ErrorState error={error} onRetry={mutate} />}
      {links?.map((link) => (
        <LinkRow key={link.id} {...{ link, member }} />
      ))}
      {data && data.total > 0 && <IntroductionList introductions={data.introductions} />}
      {data && data.total > SHOWN && (
        <Link to={`/admin/introductions?userId=${userId}`}>{t('all', { total: data.total })}</Link>
      )}
      {printing && <OwnBiodataDialog member={member} onClose={() => setPrinting(false)} />}
    </MemberCard>
  );
}
