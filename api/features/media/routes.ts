import { HOUR } from '#shared/domain/calendar.ts';
import { MASKING_HEADER } from '#shared/domain/masking.ts';
import { maySeeDocuments } from '#shared/domain/staff.ts';
import { type PhotoSize } from '#shared/domain/uploads.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Services } from '#api/platform/services.ts';
import type { Callers } from '#api/features/access/admit.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { findMember } from '#api/features/members/store.ts';
import { maySeePhoto } from '#api/features/relations/browsing/photo-access.ts';
import type { Routes } from '../access/handlers.ts';
import { fileUrl } from '../members/file-url.ts';
import { blackOutDocument, coverOwnDocument } from './black-out.ts';
import { documentKey, photoKey, StoredFile } from './model.ts';
import { progressOf, withProgress } from './upload-progress.ts';
import { storeUpload, uploadTypeOf } from './upload.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';

const UPLOADS: Limit = { name: 'upload', most: 120, per: HOUR };
const COVERS: Limit = { name: 'cover', most: 120, per: HOUR };

type Viewer = Callers['memberOrStaff'];

/** If so, the file may be one that staff uploaded, and not the member. */
async function staffAddedDocumentSince({ db }: Services, { memberId, createdAt }: StoredFile) {
  const added = AuditEventRow.query(db).where({ memberId, action: 'documentChanged' });
  return (await added.whereNotNull('byStaffId').where('at', '>=', createdAt).resultSize()) > 0;
}

async function openDocument(app: Services, { member, staff }: Viewer, file: StoredFile) {
  if (staff && maySeeDocuments(staff.role)) {
    await recordEvent(app, staff, 'documentViewed', { id: file.memberId });
  } else if (member?.id !== file.memberId) {
    throw new ApiError(staff ? 'FORBIDDEN' : 'NOT_FOUND');
  } else {
    const byStaff = await staffAddedDocumentSince(app, file);
    await requireConfirmedHolder(
      app,
      member,
      ({ openedAt }) => byStaff || file.createdAt <= openedAt,
    );
  }
  const key = documentKey(file.publicId);
  return app.vault.open(found(await app.storage.get(key)), key);
}

async function openPhoto(app: Services, viewer: Viewer, file: StoredFile, size: PhotoSize) {
  const { member, staff } = viewer;
  if (!staff && member?.id !== file.memberId) {
    const owner = found(await findMember(app, { id: file.memberId }));
    if (!(await maySeePhoto(app, found(member), owner, file.publicId))) {
      throw new ApiError('NOT_FOUND');
    }
  }
  return found(await app.storage.get(photoKey(file.publicId, size)));
}

export const mediaRoutes = {
  async '/upload'({ app, member, input, file }) {
    const type = uploadTypeOf(input.type, file.field);
    await spend(app, UPLOADS, member.id);
    const { password, documentType, ticket } = input;
    const upload = { type, bytes: file.bytes, password, documentType };
    const { publicId, masking } = await (ticket
      ? withProgress(app, { memberId: member.id, ticket }, (onProgress) =>
          storeUpload(app, member, { ...upload, onProgress }),
        )
      : storeUpload(app, member, upload));
    return { url: fileUrl(publicId), masking };
  },

  async '/files/:id'(call) {
    const { app, input } = call;
    const file = found(await StoredFile.query(app.db).findOne({ publicId: input.id }));
    const type = 'image/webp';
    if (file.type === 'profilePhoto') {
      return { type, body: await openPhoto(app, call, file, input.size ?? 'full') };
    }
    const headers = { [MASKING_HEADER]: file.masking ?? 'unsure' };
    return { type, body: await openDocument(app, call, file), headers };
  },

  async '/upload/progress'({ app, member, input }) {
    return { progress: await progressOf(app, { memberId: member.id, ticket: input.ticket }) };
  },

  async '/user/document/cover'({ app, member, input }) {
    await spend(app, COVERS, member.id);
    return coverOwnDocument(app, member, input);
  },

  '/admin/document/blackOut': ({ app, staff, input }) => blackOutDocument(app, staff, input),
} satisfies Routes;
