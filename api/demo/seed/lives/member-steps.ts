import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { changedFields } from '#api/features/members/details.ts';
import { drawnFileId, PHOTOS, type Subject } from '../drawn-files.ts';
import { change, isExtra, record, revise, self, wait, type Life } from './life.ts';

export function saveDetails(life: Life, details = life.details): void {
  wait(life, 8 * MINUTE, 3 * HOUR);
  const fields = isExtra(life) ? [] : changedFields(life.member.details, details);
  record(life, self(life), 'detailsEdited', { fields });
  revise(life, { details });
}

export function upload({ rows, member, who, at }: Life, subject: Subject): string {
  const publicId = drawnFileId(who.serial, subject);
  const isPhoto = PHOTOS.includes(subject);
  rows.files.push({
    publicId,
    memberId: member.id,
    type: isPhoto ? 'profilePhoto' : 'document',
    createdAt: at,
    unusedSince: null,
    // A specimen bears no number.
    masking: isPhoto ? null : 'clear',
  });
  return publicId;
}

export function submit(life: Life): void {
  record(life, self(life), 'submitted');
  revise(life, { status: 'PENDING', submittedAt: life.at, rejection: null });
}

interface Uploads {
  front?: Subject;
  photos?: number;
}

export function uploadAndSubmit(life: Life, { front = 'front', photos }: Uploads = {}): void {
  const { chance } = life;
  wait(life, 3 * MINUTE, HOUR);
  const count = photos ?? chance.pick([1, 1, 1, 2, 2, 3, 4]);
  revise(life, {
    photos: PHOTOS.slice(0, count).map((photo) => upload(life, photo)),
    documentFront: upload(life, front),
    documentBack: chance.odds(0.35) ? upload(life, 'back') : null,
    documentType: chance.weighted([
      ['aadhaar', 14],
      ['drivingLicence', 3],
      ['voterId', 2],
      ['passport', 1],
    ]),
  });
  record(life, self(life), 'photosChanged');
  record(life, self(life), 'documentChanged');
  submit(life);
}

/** A new main photo, which waits for review while the approved ones stay up. */
export function offerNewPhoto(life: Life): void {
  const { member, chance } = life;
  life.at = Math.max(life.at, life.now - chance.skewed(HOUR, 3 * DAY));
  const [, ...kept] = member.photos;
  const shownPhotos = kept.length > 0 ? kept : member.shownPhotos;
  // The photo that is replaced is erased, unless it has to stay up meanwhile.
  const gone = member.photos.filter((id) => !shownPhotos.includes(id));
  life.rows.files = life.rows.files.filter(({ publicId }) => !gone.includes(publicId));
  revise(life, {
    photos: [upload(life, 'photo4'), ...kept],
    shownPhotos,
    photosSubmittedAt: life.at,
  });
  record(life, self(life), 'photosChanged');
}

export function pause(life: Life): void {
  wait(life, 5 * DAY, 90 * DAY);
  change(life, { pausedAt: life.at });
  record(life, self(life), 'paused');
}
