import { HOUR } from '#shared/domain/calendar.ts';
import { MASKING_HEADER } from '#shared/domain/masking.ts';
import { UPLOAD_TYPES } from '#shared/domain/uploads.ts';
import { found, invalidField } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '../access/handlers.ts';
import { fileUrl } from '../members/file-url.ts';
import { StoredFile } from './model.ts';
import { openDocument, openPhoto } from './open-file.ts';
import { withProgress } from './upload-progress.ts';
import { storeUpload } from './upload.ts';

const UPLOADS: Limit = { name: 'upload', most: 120, per: HOUR };

export const mediaRoutes = {
  async '/upload'({ app, member, input, file }) {
    const named = UPLOAD_TYPES.find((type) => type === file.field);
    const type = input.type ?? named;
    if (!type) throw invalidField('type', 'required');
    // Guessing wrong would store an identity document unsealed, as a photo.
    if (named && named !== type) throw invalidField('type', 'invalid');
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
} satisfies Routes;
