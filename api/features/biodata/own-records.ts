import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { biodataLinks, biodatas } from './model.ts';

/** For a member's copy of their data. That file gets passed around, so it holds no working link. */
export async function ownBiodataRecords(scope: Scope, member: { id: number }) {
  const own = { memberId: member.id };
  const row = await biodatas(scope).where(own).first();
  const links = await biodataLinks(scope).where(own).orderBy('id');
  return {
    choices: row ? (JSON.parse(row.choices) as unknown) : null,
    links: links.map(({ label, opens, createdAt, expiresAt }) => ({
      label,
      opens,
      createdAt: isoInstant(createdAt),
      expiresAt: isoInstant(expiresAt),
    })),
  };
}
