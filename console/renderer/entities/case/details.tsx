import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { dialled, formatMobile } from '#shared/domain/phone.ts';
import { useDetailSections, withLines } from '#shared/ui/profile/use-detail-sections.ts';
import { formatWhen } from '#console/renderer/common/format.ts';
import styles from './profile.module.css';

interface Row {
  label: string;
  value: ReactNode;
  given?: boolean;
}

function useAccountRows(member: MemberRecord): Row[] {
  const { t } = useTranslation(['console-case', 'fields', 'review', 'member-columns']);
  const { mobileNumber, email, emailConfirmed } = member;
  const at = email.indexOf('@');
  const when = (label: string, instant: string | null): Row => ({
    label,
    value: instant ? formatWhen(instant) : t('account.notYet'),
    given: instant !== null,
  });
  const rows: Row[] = [
    {
      label: t('fields:mobileNumber'),
      value: mobileNumber ? (
        <a href={`tel:${dialled(mobileNumber)}`}>{formatMobile(mobileNumber)}</a>
      ) : (
        t('account.released')
      ),
    },
    {
      label: t('fields:email'),
      given: email !== '',
      value: (
        <>
          {email.slice(0, at)}
          <wbr />
          {email.slice(at)} {email && !emailConfirmed && t('account.unconfirmed')}
        </>
      ),
    },
    { label: t('account.language'), value: t(`member-columns:languages.${member.language}`) },
    { label: t('account.stage'), value: t(`review:stage.${member.stage}`) },
    when(t('account.joined'), member.joinedAt),
    member.untilMarriage
      ? { label: t('account.paidUntil'), value: t('member-columns:untilMarriage') }
      : when(t('account.paidUntil'), member.paidUntil),
    when(t('account.phoneConfirmed'), member.phoneConfirmedAt),
    when(t('account.declared'), member.declaredAt),
  ];
  // A family that never signs in has no steps left to take.
  return member.officeRun ? rows.filter(({ given }) => given !== false) : rows;
}

/** The account, and the profile without its empty optional lines. */
export function Details({
  member,
  accountFirst,
}: {
  member: MemberRecord;
  accountFirst?: boolean;
}) {
  const { t } = useTranslation('console-case');
  const account = { title: t('account.title'), rows: useAccountRows(member) };
  const profile = withLines(useDetailSections(member.userDetails), member.officeRun);
  const sections: { title: string; rows: Row[] }[] = accountFirst
    ? [account, ...profile]
    : [...profile, account];
  return (
    <div className={styles.details}>
      {sections.map(({ title, rows }) => (
        <div key={title}>
          <h2>{title}</h2>
          <dl>
            {rows.map(({ label, value, given }) => (
              <Fragment key={label}>
                <dt>{label}</dt>
                <dd data-given={given}>{value}</dd>
              </Fragment>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
