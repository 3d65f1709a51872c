import { Phone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '#console/renderer/common/format.ts';
import { useNow } from '#console/renderer/common/use-now.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import type { ToRing } from '#shared/contracts/calls/today.ts';
import { dialled, formatMobile } from '#shared/domain/phone.ts';
import { Badge } from '#shared/ui/badge.tsx';
import styles from './follow-up.module.css';
import { today, typedDay } from './plan-fields.tsx';

export function Phones({ phones }: { phones: string[] }) {
  const { t } = useTranslation('console-today');
  return (
    <div className={styles.phones}>
      {phones.map((phone) => (
        <a key={phone} href={`tel:${dialled(phone)}`}>
          <Phone /> {formatMobile(phone)}
        </a>
      ))}
      {phones.length === 0 && <small>{t('noNumber')}</small>}
    </div>
  );
}

/** What the call is about, when it is due, and whose it is. */
export function Why({ row }: { row: ToRing }) {
  const { t } = useTranslation('console-today');
  const { reason, about, dueOn, staff, note, message, paidUntil, step } = row;
  const now = useNow();

  function subject() {
    if (step) return t(`step.${step}`);
    if (!paidUntil) return t(`reason.${reason}`);
    const day = formatDay(paidUntil);
    return t(Date.parse(paidUntil) > now ? 'ends' : 'ended', { day });
  }

  return (
    <div className={styles.why}>
      <div>
        {subject()}
        {about && (
          <>
            : <MemberLink member={about} />
          </>
        )}{' '}
        {dueOn && dueOn !== today() && (
          <Badge tone={dueOn < today() ? 'warning' : 'neutral'}>
            {t(dueOn < today() ? 'dueSince' : 'dueOn', { day: typedDay(dueOn) })}
          </Badge>
        )}{' '}
        {staff && <Badge tone="info">{staff.name}</Badge>}
      </div>
      {message && <small>{t('message', { message })}</small>}
      {note && <small>{note}</small>}
    </div>
  );
}
