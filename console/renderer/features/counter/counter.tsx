import { ShieldBan, UserRoundX } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#console/renderer/common/page.tsx';
import { UnavailablePage } from '#console/renderer/common/unavailable-page.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { mayEdit } from '#console/renderer/entities/member/may-edit.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { usePost } from '#shared/ui/use-call.ts';
import styles from '#console/renderer/entities/counter/counter.module.css';
import { LeavingQuestion } from '#console/renderer/entities/counter/leaving-question.tsx';
import { OriginalPane } from '#console/renderer/entities/counter/original-pane.tsx';
import { PersonForm } from '#console/renderer/entities/counter/person-form.tsx';
import { usePapers } from '#console/renderer/entities/counter/use-papers.ts';
import type { InitialValues } from '#console/renderer/entities/counter/use-person-form.ts';
import { BiodataSection } from './biodata-section.tsx';
import { NextSteps } from './next-steps.tsx';
import { useBiodata } from './use-biodata.ts';

interface CounterProps {
  /** `null` for someone new. */
  userId: string | null;
  initial?: InitialValues;
  onRegistered: (userId: string) => void;
}

/** Registers a person, or finishes or corrects their profile. */
export function Counter({ userId, initial, onRegistered }: CounterProps) {
  const { t } = useTranslation(['console-counter', 'console-member', 'console-common']);
  const staff = useStaff();
  const call = usePost('/admin/user/get', userId ? { userId } : null);
  // The form starts afresh after each save, and when it is cleared. The papers outlive it.
  const [start, setStart] = useState<{ count: number; saved?: MemberRecord }>({ count: 0 });
  const [saves, setSaves] = useState(0);
  const member = call.data?.member ?? start.saved;
  const papers = usePapers(member);
  const biodata = useBiodata(userId ?? initial?.source ?? 'new', papers);
  const { findings, original } = biodata;

  const newId = userId ? undefined : start.saved?.id;
  const announce = useEffectEvent(onRegistered);
  useEffect(() => {
    if (newId) announce(newId);
  }, [newId]);

  async function afterSave(saved: MemberRecord) {
    biodata.forget();
    setStart({ count: start.count + 1, saved });
    await papers.send(saved.id, refreshMembers);
    setSaves(saves + 1);
  }

  function clear() {
    papers.clear();
    biodata.forget();
    setStart({ count: start.count + 1, saved: member });
  }

  if (failedWith(call.error, 'NOT_FOUND', 'VALIDATION_FAILED')) {
    return (
      <UnavailablePage icon={<UserRoundX />} title={t('console-member:missing.title')}>
        {t('console-member:missing.text')}
      </UnavailablePage>
    );
  }
  if (userId && !member) {
    return <LoadingOrError heading="h1" error={call.error} onRetry={call.mutate} />;
  }
  if (member && !mayEdit(staff, member)) {
    return (
      <UnavailablePage icon={<ShieldBan />} title={t('console-common:notAllowed.title')}>
        {t('selfRun')}
      </UnavailablePage>
    );
  }

  return (
    <Page
      title={member ? t('title.edit', { profileNumber: member.profileNumber }) : t('title.new')}
      lead={member && <MemberLink member={{ ...member, fullName: memberName(member) }} />}
    >
      <div className={styles.counter} data-with-original={findings && true}>
        <PersonForm
          key={start.count}
          opened={start.saved ?? member}
          initial={start.count === 0 ? initial : undefined}
          takesFocus={saves === 0 && !papers.sending}
          {...{ member, papers, findings }}
          onSaved={afterSave}
          onClear={clear}
        >
          {(form, locked) => <BiodataSection {...{ biodata, form, papers, locked }} />}
        </PersonForm>
        {findings ? (
          <OriginalPane original={original} />
        ) : (
          <NextSteps {...{ member, papers, saves }} />
        )}
      </div>
      {papers.hasUnsent && <LeavingQuestion />}
    </Page>
  );
}
