import type { UploadType } from '#shared/domain/uploads.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { transact } from '#api/platform/db/transact.ts';
import {
  bandsOf,
  isSamePicture,
  perceptualHashOf,
  decodeHash,
  encodeHash,
} from '#api/documents/perceptual-hash.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import { documentKey, photoKey } from '#api/features/media/model.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { findMember, lockMemberIfAny } from '#api/features/members/store.ts';
import { linkByPictures } from './former-accounts.ts';
import { PerceptualHashRow, PictureBand, PictureMatch } from './tables.ts';

interface Picture {
  fileId: string;
  type: UploadType;
}

/** Cards of one design can all share a band, so limit the rows read for each. */
const MOST_PER_BAND = 200;
const MOST_CANDIDATES = 40;

/** Not a document's back, which is the same for everyone at one address. */
const picturesOf = ({ photos, shownPhotos, documentFront }: MemberFields): Picture[] => [
  ...[...new Set([...photos, ...shownPhotos])].map((fileId) => ({
    fileId,
    type: 'profilePhoto' as const,
  })),
  ...(documentFront ? [{ fileId: documentFront, type: 'document' as const }] : []),
];

const keyOf = ({ fileId, type }: Picture) =>
  type === 'document' ? documentKey(fileId) : photoKey(fileId, 'card');

/** Asking first keeps the demo from drawing a picture that no one has looked at. */
async function storedPictures({ storage }: Services, member: MemberFields) {
  const pictures = picturesOf(member);
  const stored = await Promise.all(pictures.map((picture) => storage.has(keyOf(picture))));
  return pictures.filter((_, index) => stored[index]);
}

async function addHash(app: Services, memberId: number, picture: Picture) {
  const { fileId, type } = picture;
  const key = keyOf(picture);
  const bytes = await app.storage.get(key);
  if (!bytes) return;
  const hash = await perceptualHashOf(
    type === 'document' ? app.vault.open(bytes, key) : bytes,
    type,
  );
  await transact(app, async (tx) => {
    const owner = await lockMemberIfAny(tx, { id: memberId });
    if (!owner || (await PerceptualHashRow.query(tx.db).findOne({ fileId }))) return;
    const { id: printId } = await PerceptualHashRow.query(tx.db).insert({
      memberId,
      fileId,
      type,
      print: encodeHash(hash),
    });
    const rows = bandsOf(hash, type).map((band) => ({ band, printId }));
    await insertMany(tx.db, PictureBand.tableName, rows);
  });
}

async function candidatesFor(scope: Scope, own: number[]): Promise<PerceptualHashRow[]> {
  const shared = new Map<number, number>();
  for (const band of own) {
    const newest = PictureBand.query(scope.db)
      .where({ band })
      .orderBy('printId', 'desc')
      .limit(MOST_PER_BAND);
    for (const id of await newest.pluck('printId')) shared.set(id, (shared.get(id) ?? 0) + 1);
  }
  const likeliest = [...shared].sort(([, a], [, b]) => b - a).slice(0, MOST_CANDIDATES);
  return PerceptualHashRow.query(scope.db).findByIds(likeliest.map(([id]) => id));
}

/** Runs after the hash is committed, so that one of two simultaneous uploads sees the other. */
async function noteMatches(
  scope: Scope,
  { id, memberId, type, print: written }: PerceptualHashRow,
) {
  const hash = decodeHash(written, type);
  const pairs = (await candidatesFor(scope, bandsOf(hash, type)))
    .filter((other) => other.memberId !== memberId && other.type === type)
    .filter((other) => isSamePicture(hash, decodeHash(other.print, type), type))
    .flatMap((other) => [
      { printId: id, otherId: other.id },
      { printId: other.id, otherId: id },
    ]);
  if (pairs.length > 0)
    await PictureMatch.query(scope.db).insert(pairs).onConflict(['printId', 'otherId']).ignore();
}

/** An erased document's hash stays until another document takes its place. */
const dropReplacedHashes = (scope: Scope, memberId: number) =>
  transact(scope, async (tx) => {
    const member = await lockMemberIfAny(tx, { id: memberId });
    if (!member) return;
    const inUse = picturesOf(member).map(({ fileId }) => fileId);
    const replaced = PerceptualHashRow.query(tx.db).where({ memberId }).whereNotIn('fileId', inUse);
    await (member.documentFront ? replaced : replaced.whereNot({ type: 'document' })).delete();
  });

/** For a member whose photos or document have changed. */
export const indexPictures = defineJob<number>('flags.indexPictures', async (app, memberId) => {
  const member = await findMember(app, { id: memberId });
  if (!member) return;
  const known = await PerceptualHashRow.query(app.db).where({ memberId }).pluck('fileId');
  for (const picture of await storedPictures(app, member)) {
    if (!known.includes(picture.fileId)) await addHash(app, memberId, picture);
  }
  await dropReplacedHashes(app, memberId);
  for (const row of await PerceptualHashRow.query(app.db).where({ memberId }))
    await noteMatches(app, row);
  await transact(app, async (tx) => {
    if (await lockMemberIfAny(tx, { id: memberId })) await linkByPictures(tx, memberId);
  });
});
