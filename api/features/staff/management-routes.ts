import type { Routes } from '../access/handlers.ts';
import { Staff } from '../access/models.ts';
import { isAuthenticatorRequired } from '../access/staff-sessions.ts';
import { addStaff, requireAuthenticator, resetStaff, updateStaff } from './manage.ts';
import { presentStaff } from './present.ts';

const presentWithPassword = ({ staff, password }: { staff: Staff; password: string }) => ({
  staff: presentStaff(staff),
  temporaryPassword: password,
});

export const staffManagementRoutes = {
  '/admin/staff': async ({ app }) => ({
    staff: (await Staff.query(app.db).orderBy('id')).map(presentStaff),
    authenticatorRequired: await isAuthenticatorRequired(app),
  }),

  '/admin/staff/create': async ({ app, staff, input }) =>
    presentWithPassword(await addStaff(app, staff, input)),

  '/admin/staff/update': async ({ app, staff, input }) =>
    presentStaff(await updateStaff(app, staff, input.staffId, input)),

  '/admin/staff/reset': async ({ app, staff, input }) =>
    presentWithPassword(await resetStaff(app, staff, input.staffId)),

  async '/admin/staff/requireAuthenticator'({ app, staff, input }) {
    await requireAuthenticator(app, staff, input.required);
    return {};
  },
} satisfies Routes;
