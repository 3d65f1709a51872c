import { useState } from 'react';
import { mutate } from 'swr';
import { refreshSession } from '#console/renderer/common/use-staff.ts';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';
import { api } from '#shared/ui/api.ts';
import { useIdleLock } from './use-idle-lock.ts';

/** The screen locks at once, even when the server cannot be told. */
export function useLock(onServer: StaffSelf) {
  const [untold, setUntold] = useState(false);
  const staff: StaffSelf = untold ? { ...onServer, hold: 'locked' } : onServer;
  // From here the server's word holds, so unlocking one tab unlocks the others.
  if (untold && onServer.hold === 'locked') setUntold(false);

  function lock() {
    setUntold(true);
    void api.post('/admin/lock').then(refreshSession, refreshSession);
  }

  function onUnlocked() {
    setUntold(false);
    // Whatever was refused behind the lock is fetched again.
    void mutate(() => true);
  }

  useIdleLock(staff.hold === 'locked', lock);
  return { staff, lock, onUnlocked };
}
