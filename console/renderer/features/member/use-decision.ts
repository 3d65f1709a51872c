import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { rememberDecision } from '#console/renderer/entities/case/recent-decisions.ts';
import { keepRefusal } from '#console/renderer/entities/case/refusals.ts';
import type { Rejection } from '#console/renderer/entities/case/reject-dialog.tsx';
import { sendDecision } from '#console/renderer/entities/case/send-decision.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { ReviewCase, Verdict } from '#shared/contracts/records/review-case.ts';
import type { AgreementMethod } from '#shared/domain/consents.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';

const movedOn = (error: unknown) => failedWith(error, 'STALE_VERSION', 'DECISION_NOT_ALLOWED');

/** The router numbers the entries that it adds to the tab's history, from 0. */
const hasScreenBefore = () => Boolean((history.state as { idx?: number } | null)?.idx);

/** Approving and rejecting from the member's page, which then returns to the list it came from. */
export function useDecision({ member, candidate }: ReviewCase) {
  const { t } = useTranslation('console-member');
  const staffId = useStaff().id;
  const navigate = useNavigate();
  /** The record as it was when Reject was pressed. */
  const [rejecting, setRejecting] = useState<MemberRecord>();
  /** The same, for Approve while the candidate has not agreed. */
  const [asking, setAsking] = useState<MemberRecord>();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  const onScreen = useRef(false);
  useEffect(() => {
    onScreen.current = true;
    return () => void (onScreen.current = false);
  }, []);

  async function decide(
    seen: MemberRecord,
    status: Verdict,
    answers?: Rejection | { candidateAgreed: AgreementMethod },
  ) {
    setBusy(true);
    setFailure(undefined);
    try {
      const input = { userId: seen.id, version: seen.version, status, ...answers };
      const sending = sendDecision('/admin/user/update', input);
      await sending;
      rememberDecision({ staffId, member: seen, verdict: status }, sending);
      toast.success(t('decided'));
      if (onScreen.current && hasScreenBefore()) void navigate(-1);
    } catch (error) {
      if (!onScreen.current) return keepRefusal({ member: seen, error });
      // The dialog shows its own failure, and keeps the note for another try.
      if (answers && !movedOn(error)) throw error;
      setFailure(error);
    } finally {
      void refreshMembers();
      setBusy(false);
    }
    setRejecting(undefined);
    setAsking(undefined);
  }

  return {
    approve: () => (candidate === 'missing' ? setAsking(member) : decide(member, 'ACTIVE')),
    approveAgreed: (seen: MemberRecord, candidateAgreed: AgreementMethod) =>
      decide(seen, 'ACTIVE', { candidateAgreed }),
    asking,
    setAsking,
    reject: (seen: MemberRecord, rejection: Rejection) => decide(seen, 'REJECT', rejection),
    rejecting,
    setRejecting,
    busy,
    failure,
  };
}
