import { useStaff } from '#console/renderer/common/use-staff.ts';
import { useGet } from '#shared/ui/use-call.ts';

export const useSetup = () => useGet('/admin/setup', useStaff().role === 'owner' ? {} : null);
