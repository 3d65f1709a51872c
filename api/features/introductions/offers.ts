import type { Offer } from '#shared/contracts/records/introduction.ts';
import { familyMayChange } from '#shared/domain/introductions.ts';
import type { Language } from '#shared/domain/languages.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import type { Actor } from '../audit/record.ts';
import { embeddedPhoto } from '../biodata/open-link.ts';
import { mayBeShown } from '../members/eligibility.ts';
import type { Member } from '../members/model.ts';
import { membersByIds } from '../members/store.ts';
import { recordAnswer, withIntroduction } from './commands.ts';
import { refusedOnline } from './eligibility.ts';
import { sideOf, type IntroductionRow } from './model.ts';
import { haveBothAgreed, sheetMaker } from './sheets.ts';

/** Those of `rows` that the family may still see. Their own no stays, so that a slip can be undone. */
async function stillOpen(scope: Scope, reader: Member, rows: IntroductionRow[]) {
  const refused = new Set(await refusedOnline(scope, reader));
  const partnerIds = rows.map((row) => sideOf(row, reader).partnerId);
  const partners = await membersByIds(scope, partnerIds);
  return rows.flatMap((row) => {
    const owner = partners.find(({ id }) => id === sideOf(row, reader).partnerId);
    if (!owner || refused.has(owner.id) || !mayBeShown(owner, scope.now())) return [];
    return sideOf(row, owner).answer === 'no' ? [] : [{ row, owner }];
  });
}

export async function presentOffers(
  app: Services,
  reader: Member,
  rows: IntroductionRow[],
  language?: Language | null,
): Promise<Offer[]> {
  const open = await stillOpen(app, reader, rows);
  const owners = open.map(({ owner }) => owner);
  const sheetOf = await sheetMaker(app, owners, language ?? reader.language);
  return Promise.all(
    open.map(async ({ row, owner }) => {
      const bothAgreed = haveBothAgreed(row);
      const sheet = sheetOf(owner, bothAgreed);
      return {
        id: row.publicId,
        sheet: { ...sheet, photo: await embeddedPhoto(app, sheet.photo, 'card') },
        answer: sideOf(row, reader).answer,
        bothAgreed,
      };
    }),
  );
}

export const answerOffer = (
  scope: Scope,
  by: Actor,
  reader: Member,
  offered: IntroductionRow,
  answer: 'yes' | 'no',
) =>
  withIntroduction(scope, reader, offered.publicId, async (tx, row) => {
    found((await stillOpen(tx, reader, [row]))[0]);
    if (!familyMayChange(sideOf(row, reader).answer)) throw new ApiError('ANSWER_WITH_OFFICE');
    await recordAnswer(tx, by, row, reader, answer);
    return {};
  });
