import { Bookmark, CalendarClock, Handshake, Megaphone, ReceiptText } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { profilePath } from '#portal/entities/profile/profile-path.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatDate } from '#shared/domain/format.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { ActivityRow } from './activity-list.tsx';

type Notification = Output<'/user/notifications'>['notifications'][number];

function lookOf({ kind, from, topic, detail }: Notification) {
  switch (kind) {
    case 'interestReceived':
      return { to: '/interests' };
    case 'interestAccepted':
      return { to: '/interests?box=accepted' };
    case 'photosAsked':
      return { to: '/account' };
    case 'photosGranted':
      return { to: profilePath(from?.id ?? '') };
    case 'newMatches':
      return { to: `/saved-search?id=${topic}`, icon: <Bookmark /> };
    case 'introduced':
      return { to: '/introductions', icon: <Handshake /> };
    case 'renewalDue':
    case 'membershipEnded':
      return {
        to: '/payment',
        icon: <CalendarClock />,
        date: detail && formatDate(detail, currentLanguage()),
      };
    case 'paidNotDue':
    case 'refunded':
      return { to: '/receipts', icon: <ReceiptText /> };
    case 'notice':
      return { to: '/notices', icon: <Megaphone /> };
  }
}

export function NotificationRow({ notification }: { notification: Notification }) {
  const { t } = useTranslation('portal-activity');
  const { kind, from, detail, at, read } = notification;
  // What was new keeps its mark until the next visit.
  const [wasNew, setWasNew] = useState(false);
  if (!read && !wasNew) setWasNew(true);
  const { to, icon, date } = lookOf(notification);
  const name = from?.userDetails.personalDetails.fullName;
  return (
    <ActivityRow to={to} icon={icon} profile={from} at={at} unread={wasNew}>
      {kind === 'interestAccepted' && from?.officeRun
        ? t('acceptedAtOffice', { name })
        : t(`kind.${kind}`, { name, detail, date })}
    </ActivityRow>
  );
}
