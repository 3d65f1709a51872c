import { useEffect } from 'react';
import { mutate } from 'swr';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { refreshSession } from '#console/renderer/common/use-staff.ts';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';
import { api } from '#shared/ui/api.ts';
import { useIdleLock } from './use-idle-lock.ts';

const RESEND_MS = 5_000;

/** A lock that the server has not confirmed. It is stored, so that a reload does not lift it. */
const useUnconfirmedLock = create(persist(() => ({ owed: false }), { name: 'sobat_console_lock' }));

const lock = () => void useUnconfirmedLock.setState({ owed: true });

export const forgetUnconfirmedLock = () => void useUnconfirmedLock.setState({ owed: false });

function onUnlocked() {
  forgetUnconfirmedLock();
  // Whatever was refused while the console was locked is fetched again.
  void mutate(() => true);
}

/** Locks the screen at once, and retries the lock call until the server confirms it. */
export function useLock(onServer: StaffSelf) {
  const { owed: unconfirmed } = useUnconfirmedLock();
  const confirmed = onServer.hold === 'locked';

  useEffect(() => {
    if (!unconfirmed) return;
    // From here on the server's state decides, so unlocking one tab unlocks the others.
    if (confirmed) return forgetUnconfirmedLock();
    const tell = () => void api.post('/admin/lock').then(refreshSession, () => {});
    tell();
    const timer = setInterval(tell, RESEND_MS);
    return () => clearInterval(timer);
  }, [unconfirmed, confirmed]);

  useIdleLock(unconfirmed || confirmed, lock);
  const staff: StaffSelf = unconfirmed ? { ...onServer, hold: 'locked' } : onServer;
  return { staff, lock, onUnlocked };
}
