import { MINUTE } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { presentPhotos } from '#api/features/relations/browsing/present.ts';
import { ageOf } from '#api/features/members/details.ts';
import { presentShownDetails } from '#api/features/members/present-details.ts';
import { presentSelf } from '#api/features/members/present.ts';
import { withMember } from '#api/features/members/store.ts';
import { mergeSave } from './merge-save.ts';
import { removeOwnPhoto } from './remove-photo.ts';
import { resubmit, saveProfile } from './save-profile.ts';
import { saveSettings } from './settings.ts';

const SAVES: Limit = { name: 'save', most: 300, per: MINUTE };

export const ownProfileRoutes = {
  async '/user/updateUser'({ app, member, input }) {
    await spend(app, SAVES, member.id);
    return presentSelf(
      app,
      await withMember(app, member, async (tx, self) =>
        saveProfile(tx, self, await mergeSave(tx, self, input)),
      ),
    );
  },

  '/user/removePhoto': ({ app, member, input }) =>
    withMember(app, member, async (tx, self) =>
      presentSelf(tx, await removeOwnPhoto(tx, self, input.url)),
    ),

  '/user/resubmit': ({ app, member }) =>
    withMember(app, member, async (tx, self) =>
      presentSelf(tx, self.status === 'REJECT' ? await resubmit(tx, self) : self),
    ),

  '/user/preview': ({ app, member }) => ({
    profileNumber: profileNumber(member.id),
    age: ageOf(wholeGroups(member.details), app.now()),
    userDetails: presentShownDetails(member.details, 'page'),
    photoDetails: presentPhotos(member.photos),
  }),

  async '/user/settings'({ app, member, input }) {
    await spend(app, SAVES, member.id);
    return presentSelf(
      app,
      await withMember(app, member, (tx, self) => saveSettings(tx, self, input)),
    );
  },
} satisfies Routes;
