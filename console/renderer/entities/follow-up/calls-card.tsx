import { PhoneCall } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MemberCard } from '#console/renderer/entities/member/member-card.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { useEventText } from '#console/renderer/entities/member/use-event-text.ts';
import type { ToRing } from '#shared/contracts/calls/today.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Button } from '#shared/ui/button.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { CallDialog, keyOf } from './call-dialog.tsx';
import { Why } from './call-facts.tsx';
import styles from './follow-up.module.css';

const plainCall = (member: MemberRecord, phones: string[]): ToRing => ({
  member: { id: member.id, profileNumber: member.profileNumber, fullName: memberName(member) },
  phones,
  language: member.language,
  officeRun: member.officeRun,
  reason: 'call',
  about: null,
  dueOn: null,
  staff: null,
  note: null,
  message: null,
  paidUntil: null,
  step: null,
});

/** A member's open follow-ups and latest calls. */
export function CallsCard({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-today');
  const { describeCall, actorName } = useEventText();
  const { data, error, mutate } = usePost('/admin/user/calls', { userId: member.id });
  const [ringing, setRinging] = useState<ToRing>();
  const logButton = (row: ToRing) => (
    <Button variant="secondary" size="small" icon={<PhoneCall />} onClick={() => setRinging(row)}>
      {t('call.open')}
    </Button>
  );

  return (
    <MemberCard
      title={t('calls')}
      action={
        data?.followUps.every(({ reason }) => reason !== 'call') &&
        logButton(plainCall(member, data.phones))
      }
    >
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
      {data?.followUps.map((row) => (
        <div key={keyOf(row)} className={styles.line}>
          <Why row={row} />
          {logButton(row)}
        </div>
      ))}
      {data?.calls.map((call) => (
        <div key={call.id} className={styles.made}>
          {describeCall(call.detail)}
          <small>
            <time dateTime={call.at}>{formatWhen(call.at)}</time> · {actorName(call)}
          </small>
        </div>
      ))}
      {ringing && <CallDialog row={ringing} onClose={() => setRinging(undefined)} />}
    </MemberCard>
  );
}
