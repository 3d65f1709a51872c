import { HOUR } from '#shared/domain/calendar.ts';
import { UPLOAD_TYPES } from '#shared/domain/uploads.ts';
import { found, invalidField } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '../access/handlers.ts';
import { fileUrl } from '../members/file-url.ts';
import { StoredFile } from './model.ts';
import { openDocument, openPhoto } from './open-file.ts';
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
    const id = await storeUpload(app, member, {
      type,
      bytes: file.bytes,
      password: input.password,
    });
    return { url: fileUrl(id) };
  },

  async '/files/:id'(call) {
    const { app, input } = call;
    const file = found(await StoredFile.query(app.db).findOne({ publicId: input.id }));
    const body = await (file.type === 'document'
      ? openDocument(app, call, file)
      : openPhoto(app, call, file, input.size ?? 'full'));
    return { type: 'image/webp', body };
  },
} satisfies Routes;
