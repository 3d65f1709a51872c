import { DAY } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { StoredFile } from '#api/features/media/model.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { withProof } from '#api/features/sms/password-or-code.ts';
import { archive } from './archive.ts';
import { ownData } from './own-data.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';

const DOWNLOADS: Limit = { name: 'downloadData', most: 10, per: DAY };

export const myDataRoutes = {
  async '/user/downloadData'(call) {
    const { app, member, input, origin } = call;
    await requireConfirmedHolder(app, member);
    await withProof(call, input, (tx) => spend(tx, DOWNLOADS, member.id));
    const file = await archive(app, {
      memberId: member.id,
      data: await ownData(app, member),
      pictures: await StoredFile.query(app.db).where({ memberId: member.id }),
      readMe: textsIn(origin.language)('api-mail:dataReadMe', {
        site: (await siteSettings(app)).site.name,
      }),
    });
    await transact(app, async (tx) => {
      await recordEvent(tx, member, 'dataDownloaded', member);
      await tell(tx, member, { kind: 'dataDownloaded' });
    });
    return file;
  },
} satisfies Routes;
