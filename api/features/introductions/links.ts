import type { IntroductionLink } from '#shared/contracts/records/introduction.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { INTRODUCTIONS_PATH, LINK_DAYS } from '#shared/domain/introductions.ts';
import { hashToken, newPublicId } from '#api/platform/crypto/tokens.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { newLinkToken } from '../biodata/links.ts';
import type { Someone } from '../members/model.ts';
import { findMember } from '../members/store.ts';
import { gapsOfReader } from './eligibility.ts';
import { IntroductionLinkRow, linkPurpose } from './model.ts';

function presentLink({ config, vault }: Scope, link: IntroductionLinkRow): IntroductionLink {
  const token = vault.openText(link.sealedToken, linkPurpose(link.publicId));
  return {
    id: link.publicId,
    url: `${config.publicUrl}${INTRODUCTIONS_PATH}#${token}`,
    count: link.introductionIds.length,
    opened: link.openedAt !== null,
    createdAt: isoInstant(link.createdAt),
    expiresAt: isoInstant(link.expiresAt),
  };
}

const unexpired = ({ db, now }: Scope) =>
  IntroductionLinkRow.query(db).where('expiresAt', '>', now());

export async function linksOf(scope: Scope, reader: Someone): Promise<IntroductionLink[]> {
  const links = await unexpired(scope).where({ memberId: reader.id }).orderBy('id', 'desc');
  return links.map((link) => presentLink(scope, link));
}

export async function createLink(tx: Tx, reader: Someone, introductionIds: number[]) {
  // Expired links go with the next one, so no routine has to sweep them.
  await IntroductionLinkRow.query(tx.db)
    .where({ memberId: reader.id })
    .where('expiresAt', '<=', tx.now())
    .delete();
  const token = newLinkToken();
  const publicId = newPublicId();
  const link = await IntroductionLinkRow.query(tx.db).insert({
    publicId,
    memberId: reader.id,
    introductionIds,
    tokenHash: hashToken(token),
    sealedToken: tx.vault.sealText(token, linkPurpose(publicId)),
    openedAt: null,
    createdAt: tx.now(),
    expiresAt: tx.now() + LINK_DAYS * DAY,
  });
  return presentLink(tx, link);
}

export async function withdrawLink(tx: Tx, by: Staff, publicId: string): Promise<void> {
  const link = found(await IntroductionLinkRow.query(tx.db).findOne({ publicId }).forUpdate());
  await IntroductionLinkRow.query(tx.db).deleteById(link.id);
  await recordEvent(tx, by, 'linkWithdrawn', { id: link.memberId });
}

/** A link that has stopped working, for any reason, gets the same answer as an unknown one. */
export async function workingLink(scope: Scope, token: string) {
  const link = found(await unexpired(scope).findOne({ tokenHash: hashToken(token) }));
  const reader = found(await findMember(scope, { id: link.memberId }));
  if (gapsOfReader(scope, reader).length > 0) throw new ApiError('NOT_FOUND');
  return { link, reader };
}
