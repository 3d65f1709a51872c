import { DAY } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Routes } from '../access/handlers.ts';
import { confirmPassword } from '../access/passwords.ts';
import { recordEvent } from '../audit/record.ts';
import { StoredFile } from '../media/model.ts';
import { tell } from '../notifications/tell.ts';
import { archive } from './archive.ts';
import { ownData } from './own-data.ts';

const DOWNLOADS: Limit = { name: 'downloadData', most: 10, per: DAY };

export const myDataRoutes = {
  async '/user/downloadData'(call) {
    const { app, member, input, origin } = call;
    await confirmPassword(call, member, 'password', input.password);
    await spend(app, DOWNLOADS, member.id);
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
