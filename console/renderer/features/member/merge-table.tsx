import { useTranslation } from 'react-i18next';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { StateBadge } from '#console/renderer/entities/member/state-badge.tsx';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { useDetailSections } from '#shared/ui/profile/use-detail-sections.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import styles from './merge.module.css';

function consentOf({ withheld, officeRun, officeConsent }: MemberRecord) {
  if (!withheld) return 'given';
  return officeRun && officeConsent === null ? 'missing' : 'withdrawn';
}

/** A record as lines of text, by a key that is the same for the same line of another record. */
function useLines(member: MemberRecord) {
  const { t } = useTranslation('console-merge');
  const { endOf } = usePlanText();
  const { photoDetails, documentSeen } = member;
  const phones = new Set([member.mobileNumber ?? [], member.phones].flat());
  const facts = {
    name: memberName(member),
    phones: [...phones].map((phone) => formatMobile(phone)).join(', '),
    email: member.email,
    oldNumber: member.oldNumber,
    paidUntil: endOf(member),
    consent: t(`consent.${consentOf(member)}`),
    photos: photoDetails?.photos.length.toString(),
    document: photoDetails?.adharCard ? t('stored') : documentSeen && t('seen'),
    remark: member.remark,
  };
  const answers = useDetailSections(member.userDetails).flatMap(({ title, rows }) =>
    rows.map(({ path, label, value, given }) => ({
      key: path,
      label: path.startsWith('partnerpreferences') ? `${title}: ${label}` : label,
      value: given ? value : null,
      always: false,
    })),
  );
  const standing = (Object.keys(facts) as (keyof typeof facts)[]).map((key) => ({
    key,
    label: t(`line.${key}`),
    value: facts[key],
    always: true,
  }));
  return [...standing, ...answers];
}

/** The two records beside the result. Answers on which they agree are left out. */
export function MergeTable({
  kept,
  other,
  merged,
}: Record<'kept' | 'other' | 'merged', MemberRecord>) {
  const { t } = useTranslation('console-merge');
  const sides = [useLines(kept), useLines(other)];
  const rows = useLines(merged)
    .map((line) => ({
      ...line,
      before: sides.map((lines) => lines.find(({ key }) => key === line.key)?.value),
    }))
    .filter(({ value, always, before }) => value && (always || before[0] !== before[1]));

  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t('column.line')}</th>
          <th scope="col">{t('column.kept', { number: kept.profileNumber })}</th>
          <th scope="col">{t('column.other', { number: other.profileNumber })}</th>
          <th scope="col">{t('column.merged')}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t('line.state')}</th>
          {[kept, other, merged].map((member, at) => (
            <td key={at}>
              <StateBadge state={member.state} />
            </td>
          ))}
        </tr>
        {rows.map(({ key, label, value, always, before }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            {before.map((each, at) => (
              <td key={at}>
                {each && !always && each !== value ? <del>{each}</del> : each || '—'}
              </td>
            ))}
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
