import { useTranslation } from 'react-i18next';
import { saveAndRefresh } from '#console/renderer/entities/member/save-and-refresh.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useSubmit } from '#shared/ui/use-submit.ts';
import styles from './office.module.css';

function Remark({ member: { id: userId, version, remark } }: { member: MemberRecord }) {
  const { t } = useTranslation('console-counter');
  const { busy, failure, onSubmit } = useSubmit(() =>
    saveAndRefresh(api.post('/admin/user/edit', { userId, version, remark: null })),
  );
  return (
    <Notice
      tone="warning"
      title={t('remark.title')}
      action={
        <Button variant="secondary" size="small" busy={busy} onClick={onSubmit}>
          {t('remark.clear')}
        </Button>
      }
    >
      <q>{remark}</q>
      {failure && <p role="alert">{failure}</p>}
    </Notice>
  );
}

/** What stands between a profile that the office runs and its being listed. */
export function ListingStatus({ member }: { member: MemberRecord }) {
  const { t } = useTranslation(['console-counter', 'review']);
  const { listingGaps, status } = member;
  const gaps = status === 'REJECT' ? [...listingGaps, 'rejected' as const] : listingGaps;
  if (gaps.length === 0) {
    return status === 'ACTIVE' ? (
      <Notice tone="success">{t('status.listed')}</Notice>
    ) : (
      <Notice>{t('status.onlyApproval')}</Notice>
    );
  }
  return (
    <>
      <Notice tone="warning" title={t('status.notListed')}>
        <ul className={styles.gaps}>
          {gaps.map((gap) => (
            <li key={gap}>{t(`review:gap.${gap}`)}</li>
          ))}
          {status === 'PENDING' && <li>{t('status.approval')}</li>}
        </ul>
      </Notice>
      {member.remark && <Remark member={member} />}
    </>
  );
}
