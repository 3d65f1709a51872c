import { GENDER_CODES, ListingRow } from '#api/features/members/listing.ts';
import { Member } from '#api/features/members/model.ts';
import { membersByIds } from '#api/features/members/store.ts';
import type { Scope } from '#api/platform/services.ts';

const FIRST_CASES = 5;
const CASES = 40;
const SEARCH_RESULTS = 20;

const photo = (publicId: string) => ({ type: 'profilePhoto' as const, publicId });
const document = (publicId: string) => ({ type: 'document' as const, publicId });

const caseFiles = ({ photos, documentFront, documentBack }: Member) => [
  ...[documentFront, documentBack].filter((id) => id !== null).map(document),
  ...photos.map(photo),
];

async function newestMainPhotos(scope: Scope, gender: number) {
  const newest = ListingRow.query(scope.db)
    .join('members', 'members.id', 'memberId')
    .where({ gender })
    .orderBy('approvedAt', 'desc');
  const members = await membersByIds(scope, await newest.limit(SEARCH_RESULTS).pluck('memberId'));
  return members.flatMap(({ shownPhotos }) => shownPhotos.slice(0, 1).map(photo));
}

/** In the order that a visitor is likely to want them. */
export async function firstScreenFiles(scope: Scope) {
  const queue = await Member.query(scope.db)
    .where({ status: 'PENDING' })
    .orderBy('submittedAt')
    .limit(CASES);
  return [
    ...queue.slice(0, FIRST_CASES).flatMap(caseFiles),
    ...(await newestMainPhotos(scope, GENDER_CODES.Female)),
    ...(await newestMainPhotos(scope, GENDER_CODES.Male)),
    ...queue.slice(FIRST_CASES).flatMap(caseFiles),
  ];
}
