import { randomBytes } from 'node:crypto';
import type { BiodataLink } from '#shared/contracts/records/biodata.ts';
import { MAX_BIODATA_LINKS, SHARED_BIODATA_PATH } from '#shared/profile/biodata.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { hashToken, newPublicId } from '#api/platform/crypto/tokens.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { withMember } from '../members/store.ts';
import { linkPurpose, LinkRow } from './model.ts';

/** Letters and digits alone: a chat app may leave a final "-" or "_" out of a link. */
export const newLinkToken = () => randomBytes(16).toString('hex');

function presentLink({ config, vault }: Scope, link: Omit<LinkRow, 'id'>): BiodataLink {
  const token = vault.openText(link.sealedToken, linkPurpose(link.publicId));
  return {
    id: link.publicId,
    url: `${config.publicUrl}${SHARED_BIODATA_PATH}#${token}`,
    label: link.label,
    opens: link.opens,
    expiresAt: isoInstant(link.expiresAt),
  };
}

export async function liveLinks(scope: Scope, member: Member): Promise<BiodataLink[]> {
  const links = await LinkRow.query(scope.db)
    .where({ memberId: member.id })
    .where('expiresAt', '>', scope.now())
    .orderBy('id', 'desc');
  return links.map((link) => presentLink(scope, link));
}

export function createLink(scope: Scope, member: Member, label: string | null, days: number) {
  return withMember(scope, member, async (tx) => {
    const own = () => LinkRow.query(tx.db).where({ memberId: member.id });
    // So no member ever has more rows than the cap, and no routine has to sweep them.
    await own().where('expiresAt', '<=', tx.now()).delete();
    if ((await own().resultSize()) >= MAX_BIODATA_LINKS) {
      throw new ApiError('BIODATA_LINKS_FULL', { values: { most: MAX_BIODATA_LINKS } });
    }
    const token = newLinkToken();
    const publicId = newPublicId();
    const link = {
      publicId,
      memberId: member.id,
      tokenHash: hashToken(token),
      sealedToken: tx.vault.sealText(token, linkPurpose(publicId)),
      label,
      opens: 0,
      createdAt: tx.now(),
      expiresAt: tx.now() + days * DAY,
    };
    await LinkRow.query(tx.db).insert(link);
    return presentLink(tx, link);
  });
}
