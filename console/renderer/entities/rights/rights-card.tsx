import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConsentRecord } from '#shared/contracts/records/consent.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { CONSENT_TONES } from '#shared/ui/consent-tones.ts';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { MemberCard } from '#console/renderer/entities/member/member-card.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { ReasonDialog } from '#console/renderer/entities/case/reason-dialog.tsx';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { HoldActions, PlaceHoldButton } from './hold-actions.tsx';
import styles from './rights.module.css';

/** A member's consents and, for an owner, the legal hold. */
export function RightsCard({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-rights');
  const staff = useStaff();
  const userId = member.id;
  const { data, error, mutate } = usePost('/admin/user/consents', { userId });
  const [answer, setAnswer] = useState<'agrees' | 'refuses'>();

  async function record(note: string) {
    const input = { userId, grant: answer === 'agrees', note };
    await mutate(await api.post('/admin/user/candidateAnswer', input), { revalidate: false });
    await refreshMembers();
  }

  return (
    <MemberCard title={t('title')}>
      {data ? (
        <Consents {...data} />
      ) : error ? (
        <ErrorState error={error} onRetry={mutate} />
      ) : (
        <Spinner />
      )}
      {isReviewer(staff) && (
        <div className={styles.buttons}>
          {(['agrees', 'refuses'] as const).map((each) => (
            <Button key={each} variant="secondary" size="small" onClick={() => setAnswer(each)}>
              {t(`candidate.action.${each}`)}
            </Button>
          ))}
        </div>
      )}
      {answer && (
        <ReasonDialog
          draft={`candidate ${answer} ${userId}`}
          title={t(`candidate.action.${answer}`)}
          text={t(`candidate.effect.${answer}`)}
          label={t('candidate.note')}
          confirmLabel={t('candidate.record')}
          danger={answer === 'refuses'}
          onConfirm={record}
          onClose={() => setAnswer(undefined)}
        />
      )}
      {staff.role === 'owner' && <Hold profileNumber={member.profileNumber} />}
    </MemberCard>
  );
}

function Consents({ standing, ledger }: ConsentRecord) {
  const { t } = useTranslation('console-rights');
  return (
    <>
      <ul className={styles.list}>
        {standing
          .filter(({ needed, state }) => needed || state !== 'missing')
          .map(({ purpose, state }) => (
            <li key={purpose}>
              {t(`purpose.${purpose}`)}{' '}
              <Badge tone={CONSENT_TONES[state]}>{t(`state.${state}`)}</Badge>
            </li>
          ))}
      </ul>
      {ledger.length > 0 && (
        <details>
          <summary className={styles.ledger}>{t('ledger')}</summary>
          <ul className={styles.list}>
            {ledger.map(({ purpose, answer, version, at, channel, address, ...entry }, index) => (
              <li key={ledger.length - index}>
                {t(`purpose.${purpose}`)}: {t(`state.${answer}`)}
                <small>
                  {[
                    formatWhen(at),
                    t('version', { version, language: entry.language }),
                    t(`channel.${channel}`),
                    address,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Hold({ profileNumber }: { profileNumber: string }) {
  const { t } = useTranslation('console-rights');
  const { data, error, mutate } = usePost('/admin/holds', { profileNumber });
  if (!data) return error ? <ErrorState error={error} onRetry={mutate} /> : null;
  const [hold] = data.holds;
  return (
    <>
      {hold && (
        <Notice tone="warning" title={t('hold.on')}>
          {hold.reason}
        </Notice>
      )}
      <div className={styles.buttons}>
        {hold ? (
          <HoldActions profileNumber={profileNumber} />
        ) : (
          <PlaceHoldButton variant="secondary" size="small" profileNumber={profileNumber} />
        )}
      </div>
    </>
  );
}
