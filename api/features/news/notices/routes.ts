import { shapeOf } from '#shared/contracts/schema/input.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { staffNames } from '#api/features/access/models.ts';
import { unanswered } from '#api/features/consents/ledger.ts';
import { mainPhoneOf } from '#api/features/members/numbers.ts';
import { memberLink } from '#api/features/members/present.ts';
import { membersByIds, withMember } from '#api/features/members/store.ts';
import { retract } from '#api/features/notifications/store.ts';
import { audienceOf } from './audience.ts';
import {
  countUnread,
  latestNotices,
  NoticeRead,
  noticesOf,
  presentNotice,
  reminderDueAt,
  sentTo,
} from './queries.ts';
import { checkWordings, inLanguage, sendNotice } from './send.ts';

const UNREACHED_NAMED = 10;

async function template(scope: Scope, kind: 'rules' | 'breach') {
  const replace = { site: (await siteSettings(scope)).site.name, url: scope.config.publicUrl };
  return shapeOf(LANGUAGES, (language) => ({
    subject: textsIn(language)(`api-mail:notices.${kind}.subject`, { replace }),
    body: textsIn(language)(`api-mail:notices.${kind}.body`, { replace }),
  }));
}

export const noticeRoutes = {
  '/user/notices': async ({ app, member, input, origin }) => ({
    notices: await noticesOf(app, member, input.language ?? origin.language),
  }),

  '/user/notices/read': ({ app, member, input }) =>
    withMember(app, member, async (tx) => {
      const { id } = found(await sentTo(tx, member).findOne({ publicId: input.noticeId }));
      await NoticeRead.query(tx.db)
        .insert({ memberId: member.id, noticeId: id, readAt: tx.now() })
        .onConflict(['memberId', 'noticeId'])
        .ignore();
      await retract(tx, member, { kind: 'notice', topic: input.noticeId });
      return {};
    }),

  async '/user/attention'({ app, member }) {
    const purposes = await unanswered(app, member);
    return {
      consents: purposes.filter((purpose) => purpose !== 'candidate').length,
      candidate: purposes.includes('candidate'),
      notices: await countUnread(app, member),
      needsNumber: member.mobileNumber === null,
    };
  },

  async '/admin/notices'({ app, origin }) {
    const nameOf = await staffNames(app);
    const dueAt = await reminderDueAt(app);
    return {
      notices: (await latestNotices(app)).map((notice) => ({
        ...presentNotice(notice, origin.language),
        by: nameOf(notice.staffId),
        toSelection: notice.audience === 'selection',
        total: notice.total,
        unreached: notice.unreached,
        queued: notice.queued,
        finished: notice.finishedAt !== null,
      })),
      reminderDueAt: isoInstant(dueAt),
      reminderDue: dueAt !== null && dueAt <= app.now(),
    };
  },

  '/admin/notices/templates': async ({ app }) => ({
    rules: await template(app, 'rules'),
    breach: await template(app, 'breach'),
  }),

  async '/admin/notices/preview'({ app, input }) {
    const texts = checkWordings(input);
    const { reached, unreached } = await audienceOf(app, input.to);
    const named = await membersByIds(app, unreached.idsBetween().slice(0, UNREACHED_NAMED));
    return {
      wordings: shapeOf(LANGUAGES, (language) => inLanguage(texts, language)),
      members: reached,
      unreached: unreached.size(),
      firstUnreached: named.map((member) => ({
        ...memberLink(member.id, member),
        phone: mainPhoneOf(member),
      })),
    };
  },

  async '/admin/notices/send'({ app, staff, input }) {
    const { publicId, total, unreached } = await sendNotice(app, staff, input);
    return { id: publicId, members: total, unreached };
  },
} satisfies Routes;
