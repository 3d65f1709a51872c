import { Clock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { formatDuration } from '#console/renderer/common/format.ts';
import { StateBadge } from '#console/renderer/entities/member/state-badge.tsx';
import { useNow } from '#console/renderer/common/use-now.ts';

/** The number, the state, and how long the profile or its new photos have waited. */
export function CaseFacts({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-case');
  const now = useNow();
  const since = member.status === 'PENDING' ? member.submittedAt : member.photosSubmittedAt;
  const time = since && formatDuration(now - Date.parse(since));
  return (
    <>
      <span>{member.profileNumber}</span>
      <StateBadge state={member.state} />
      {member.paused && <Badge>{t('paused')}</Badge>}
      {member.married && <Badge>{t('married')}</Badge>}
      {time && (
        <span>
          <Clock />{' '}
          {member.status === 'PENDING' ? t('waiting', { time }) : t('photosWaiting', { time })}
        </span>
      )}
    </>
  );
}
