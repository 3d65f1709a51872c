import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MemberCard } from '#console/renderer/entities/member/member-card.tsx';
import { ReasonDialog } from '#console/renderer/entities/case/reason-dialog.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { saveAndRefresh } from '#console/renderer/entities/member/save-and-refresh.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { dialled, formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConsentFormButton } from './consent-form-button.tsx';
import { ListingStatus } from './listing-status.tsx';
import styles from './office.module.css';

function useRows(member: MemberRecord): [label: string, value: ReactNode][] {
  const { t } = useTranslation(['console-counter', 'review']);
  const { oldNumber, phones, officeRun, officeConsent, documentSeen, contactsShared } = member;
  const consent =
    officeConsent === 'withdrawn'
      ? t('review:gap.consentWithdrawn')
      : officeConsent && t(`review:agreedBy.${officeConsent}`);
  const links = phones.map((phone) => (
    <a key={phone} href={`tel:${dialled(phone)}`}>
      {formatMobile(phone)}
    </a>
  ));
  const rows: [string, ReactNode][] = [
    [t('oldNumber'), oldNumber],
    [t('card.phones'), phones.length > 0 && links],
    [t('consent.label'), officeRun && consent],
    [t('card.seen'), documentSeen && t(`review:documentType.${documentSeen}`)],
    [t('card.contacts'), officeRun && t(contactsShared ? 'card.shared' : 'card.kept')],
  ];
  return rows.filter(([, value]) => Boolean(value));
}

function WithdrawConsent({ member }: { member: MemberRecord }) {
  const { t } = useTranslation(['console-counter', 'console-member']);
  const [open, setOpen] = useState(false);
  const userId = member.id;
  return (
    <>
      {member.officeConsent !== 'withdrawn' && (
        <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
          {t('withdraw.open')}
        </Button>
      )}
      {open && (
        <ReasonDialog
          danger
          optional
          draft={`withdraw ${userId}`}
          title={t('withdraw.open')}
          text={t('withdraw.text', { name: memberName(member) })}
          label={t('console-member:reason')}
          confirmLabel={t('withdraw.confirm')}
          onConfirm={(note) =>
            saveAndRefresh(api.post('/admin/user/withdrawConsent', { userId, note }))
          }
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** What the office has recorded of a member, if anything. */
export function OfficeCard({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-counter');
  const rows = useRows(member);
  if (rows.length === 0) return null;
  const { officeRun, profileNumber, language, mobileNumber, userDetails } = member;
  const { fullName, dateOfBirth } = userDetails?.personalDetails ?? {};

  return (
    <MemberCard title={t(officeRun ? 'card.officeRun' : 'card.title')}>
      {officeRun && <ListingStatus member={member} />}
      <dl className={styles.facts}>
        {rows.map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {officeRun && (
        <div className={styles.buttons}>
          <ConsentFormButton
            signer={() => ({ fullName, dateOfBirth, phone: mobileNumber, profileNumber, language })}
          />
          <WithdrawConsent member={member} />
        </div>
      )}
    </MemberCard>
  );
}
