import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { keepRefusal } from '#console/renderer/common/case/refusals.ts';
import type { Rejection } from '#console/renderer/common/case/reject-dialog.tsx';
import { memberName } from '#console/renderer/common/member-name.ts';
import { refreshMembers } from '#console/renderer/common/refresh-members.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { Verdict } from '#shared/contracts/records/review-case.ts';
import { UNDO_SECONDS } from '#shared/domain/review.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { useLeave } from './use-leave.ts';

const movedOn = (error: unknown) => failedWith(error, 'STALE_VERSION', 'DECISION_NOT_ALLOWED');

/** Approving and rejecting from the member's page, which then returns to the list it came from. */
export function useDecision(member: MemberRecord) {
  const { t } = useTranslation('console-member');
  const leave = useLeave();
  /** The record as it was when Reject was pressed. */
  const [rejecting, setRejecting] = useState<MemberRecord>();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  const onScreen = useRef(false);
  useEffect(() => {
    onScreen.current = true;
    return () => void (onScreen.current = false);
  }, []);

  async function undo(decisionId: string) {
    try {
      await api.post('/admin/review/undo', { decisionId });
      toast.success(t('undone'));
    } catch (error) {
      toast.error(failureMessage(error));
    }
    await refreshMembers();
  }

  async function decide(seen: MemberRecord, status: Verdict, rejection?: Rejection) {
    setBusy(true);
    setFailure(undefined);
    try {
      const input = { userId: seen.id, version: seen.version, status, ...rejection };
      const { decisionId } = await api.post('/admin/user/update', input);
      toast.success(t('decided'), {
        description: memberName(seen),
        duration: UNDO_SECONDS * 1000,
        // It stays for a minute, and at the top would cover the next page's buttons.
        position: 'bottom-right',
        action: { label: t('undo'), onClick: () => void undo(decisionId) },
      });
      if (onScreen.current) void leave();
    } catch (error) {
      if (!onScreen.current) return keepRefusal({ member: seen, error });
      // The dialog shows its own failure, and keeps the note for another try.
      if (rejection && !movedOn(error)) throw error;
      setFailure(failureMessage(error));
    } finally {
      void refreshMembers();
      setBusy(false);
    }
    setRejecting(undefined);
  }

  return {
    approve: () => decide(member, 'ACTIVE'),
    reject: (seen: MemberRecord, rejection: Rejection) => decide(seen, 'REJECT', rejection),
    rejecting,
    setRejecting,
    busy,
    failure,
  };
}
