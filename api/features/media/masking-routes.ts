import { HOUR } from '#shared/domain/calendar.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '../access/handlers.ts';
import { blackOutDocument, coverOwnDocument } from './black-out.ts';
import { progressOf } from './upload-progress.ts';

const COVERS: Limit = { name: 'cover', most: 120, per: HOUR };

export const maskingRoutes = {
  async '/upload/progress'({ app, member, input }) {
    return { progress: await progressOf(app, { memberId: member.id, ticket: input.ticket }) };
  },

  async '/user/document/cover'({ app, member, input }) {
    await spend(app, COVERS, member.id);
    return coverOwnDocument(app, member, input);
  },

  '/admin/document/blackOut': ({ app, staff, input }) => blackOutDocument(app, staff, input),
} satisfies Routes;
