import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { StoredFile } from '#api/features/media/model.ts';
import { keepCode } from '#api/features/media/sealed-codes.ts';
import type { Tx } from '#api/platform/services.ts';
import { holderOf } from './draw-file.ts';
import { readDrawnFileId } from './drawn-files.ts';
import type { Life } from './lives/life.ts';

/** One waiting card in so many needed the member's own hand to cover its number. */
const COVERED_EVERY = 9;

/** The code is of the older, unsigned kind: only UIDAI could sign one. */
async function readCard(tx: Tx, { who, member }: Life) {
  const publicId = member.documentFront ?? '';
  const subject = readDrawnFileId(publicId)?.subject;
  const file = await StoredFile.query(tx.db).findOne({ publicId });
  if (!subject || !file) return;
  const { fullName: name, dateOfBirth: born, gender } = holderOf(who, subject);
  await keepCode(tx, file, { holder: { name, born, gender }, signature: null });
  const covered = who.serial % COVERED_EVERY === COVERED_EVERY - 1;
  await file.$query(tx.db).patch({ masking: covered ? 'covered' : 'masked' });
}

/** Leaves what the review desk compares: each profile's traits, and the waiting cards' codes. */
export async function prepareReview(tx: Tx, lives: Life[]): Promise<void> {
  for (const life of lives) {
    const { status, documentType, details } = life.member;
    if (details.personalDetails) await indexDetails(tx, life.member);
    if (status === 'PENDING' && documentType === 'aadhaar') await readCard(tx, life);
  }
}
