import { createContext, use } from 'react';
import { mutate } from 'swr';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';
import { refreshCalls, useGet } from '#shared/ui/use-call.ts';

export const StaffContext = createContext<StaffSelf | null>(null);

/** Who is signed in. For pages inside the frame, where someone always is. */
export function useStaff(): StaffSelf {
  const staff = use(StaffContext);
  if (!staff) throw new Error('useStaff was called outside the signed-in frame.');
  return staff;
}

export const useSession = () => useGet('/admin/session', {});

export const refreshSession = () => refreshCalls('/admin/session');

/** Sets the session from another call's answer, without fetching it again. */
export async function setSession(staff: StaffSelf | null): Promise<void> {
  await mutate(['/admin/session', {}], { staff }, { revalidate: false });
}
