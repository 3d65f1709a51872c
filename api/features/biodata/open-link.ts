import type { PhotoSize } from '#shared/domain/uploads.ts';
import { chosenPhoto } from '#shared/profile/biodata.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { hashToken } from '#api/platform/crypto/tokens.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { unlessFull } from '#api/platform/full-disk.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Services } from '#api/platform/services.ts';
import { Block } from '#api/features/relations/browsing/blocks.ts';
import { eitherWay } from '#api/features/relations/browsing/pairs.ts';
import { photoKey } from '../media/model.ts';
import { fileIdOf } from '../members/file-url.ts';
import { readOwnFields } from '../members/additions.ts';
import type { Member } from '../members/model.ts';
import { mayBeShown } from '../members/eligibility.ts';
import { findMember } from '../members/store.ts';
import { choicesOf } from './choices.ts';
import { factsOf, usablePhotos } from './facts.ts';
import { LinkRow } from './model.ts';
import { withoutContacts } from './without-contacts.ts';

/** A photo's address as a `data:` one, for a reader who has no sign-in to fetch it with. */
export async function embeddedPhoto(app: Services, url: string | null, size: PhotoSize) {
  const id = fileIdOf(url ?? '');
  const bytes = id === undefined ? null : await app.storage.get(photoKey(id, size));
  return bytes && `data:image/webp;base64,${bytes.toString('base64')}`;
}

/** A link that has stopped working, for any reason, gets the same answer as an unknown one. */
export async function openLink(app: Services, token: string, viewer: Member | undefined) {
  const live = LinkRow.query(app.db).where('expiresAt', '>', app.now());
  const link = found(await live.findOne({ tokenHash: hashToken(token) }));
  const owner = found(await findMember(app, { id: link.memberId }));
  const block = viewer && (await Block.query(app.db).findOne(eitherWay(viewer, owner)));
  if (block || !mayBeShown(owner, app.now())) throw new ApiError('NOT_FOUND');
  if (viewer?.id !== owner.id) {
    await unlessFull(app, LinkRow.query(app.db).where({ id: link.id }).increment('opens', 1));
  }

  const choices = await choicesOf(app, owner);
  const profile = factsOf(owner, await readOwnFields(app));
  const { facts, ownInvocation, registeredName } = withoutContacts(owner, profile, choices);
  return {
    sheet: {
      design: choices.design,
      language: choices.language,
      invocation: choices.invocation,
      ownInvocation,
      photo: await embeddedPhoto(app, chosenPhoto(usablePhotos(owner), choices), 'full'),
      profileNumber: profileNumber(owner.id),
      facts,
    },
    registeredName,
    expiresAt: isoInstant(link.expiresAt),
  };
}
