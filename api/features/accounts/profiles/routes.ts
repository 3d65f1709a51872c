import { MINUTE } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { presentPhotos } from '#api/features/relations/browsing/present.ts';
import { ageOf } from '#api/features/members/details.ts';
import { presentOwnAnswers, presentShownDetails } from '#api/features/members/present-details.ts';
import { presentAfter } from '#api/features/members/present.ts';
import { mergeSave } from './merge-save.ts';
import { removeOwnPhoto } from './remove-photo.ts';
import { resubmit, saveProfile } from './save-profile.ts';
import { saveSettings } from './settings.ts';

const SAVES: Limit = { name: 'save', most: 300, per: MINUTE };

export const ownProfileRoutes = {
  async '/user/updateUser'(call) {
    await spend(call.app, SAVES, call.member.id);
    return presentAfter(call, async (tx, self) =>
      saveProfile(tx, self, await mergeSave(tx, self, call.input)),
    );
  },

  '/user/removePhoto': (call) =>
    presentAfter(call, (tx, self) => removeOwnPhoto(tx, self, call.input.url)),

  '/user/resubmit': (call) =>
    presentAfter(call, async (tx, self) => (self.status === 'REJECT' ? resubmit(tx, self) : self)),

  '/user/preview': async ({ app, member }) => ({
    profileNumber: profileNumber(member.id),
    age: ageOf(member.details, app.now()),
    userDetails: {
      ...presentShownDetails(member.details, 'page'),
      ownFields: await presentOwnAnswers(app, member.details),
    },
    photoDetails: presentPhotos(member.photos),
  }),

  async '/user/settings'(call) {
    await spend(call.app, SAVES, call.member.id);
    return presentAfter(call, (tx, self) => saveSettings(tx, self, call.input));
  },
} satisfies Routes;
