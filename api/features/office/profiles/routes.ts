import { HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { storeUpload, uploadTypeOf } from '#api/features/media/upload.ts';
import { fileUrl } from '#api/features/members/file-url.ts';
import { presentToStaff } from '#api/features/members/present.ts';
import { namedMember, withMember } from '#api/features/members/store.ts';
import { careFor } from '../member-care/care-for.ts';
import { editDetails } from '../member-care/edit-details.ts';
import { attachFile, requirePlaceFor } from './attach-file.ts';
import { attest, withdrawConsent } from './attest.ts';
import { registerAtCounter } from './create.ts';
import { findDuplicates } from './duplicates.ts';
import { listSelection } from './list-selection.ts';

/** Room for a whole register's photos. */
const UPLOADS: Limit = { name: 'staffUpload', most: 10_000, per: HOUR };

export const officeProfileRoutes = {
  '/admin/user/create': ({ app, staff, input, origin }) =>
    transact(app, async (tx) => {
      const language = input.language ?? origin.language;
      return presentToStaff(tx, await registerAtCounter(tx, staff, { ...input, language }), staff);
    }),

  '/admin/user/duplicates': ({ app, input }) => findDuplicates(app, input),

  '/admin/user/edit': (call) =>
    careFor(call, (tx, member) => editDetails(tx, call.staff, member, call.input)),

  async '/admin/upload'({ app, staff, input, file }) {
    const { password, documentType } = input;
    const type = uploadTypeOf(input.type, file.field);
    const placing = {
      type,
      documentType,
      back: input.side === 'back',
      main: input.main === 'true',
    };
    const member = await namedMember(app, input.userId);
    requirePlaceFor(member, placing);
    await spend(app, UPLOADS, staff.id);

    const upload = { type, bytes: file.bytes, password, documentType };
    const { publicId: fileId, masking } = await storeUpload(app, member, upload);
    await withMember(app, member, (tx, locked) =>
      attachFile(tx, staff, locked, { ...placing, fileId }),
    );
    return { url: fileUrl(fileId), masking };
  },

  '/admin/user/attest'(call) {
    const { consent, documentSeen, shareContacts } = call.input;
    if (!consent && !documentSeen && shareContacts === undefined) {
      throw invalidField('consent', 'required');
    }
    return careFor(call, (tx, member) => attest(tx, call.staff, member, call.input));
  },

  '/admin/user/withdrawConsent': (call) =>
    careFor(call, (tx, member) => withdrawConsent(tx, call.staff, member, call.input.note)),

  '/admin/users/list': ({ app, staff, input }) => listSelection(app, staff, input),
} satisfies Routes;
