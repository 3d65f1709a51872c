import type { Input } from '#shared/contracts/table.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import { changedElsewhere, mergeOrRefuse } from '#api/platform/http/merge-or-refuse.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { gendersSeenBy } from '#api/features/members/eligibility.ts';
import { changeMember, type MemberChange } from '#api/features/members/store.ts';

export async function setPaused(tx: Tx, by: Actor, member: Member, paused: boolean, note?: string) {
  if (paused === (member.pausedAt !== null)) return member;
  await recordEvent(tx, by, paused ? 'paused' : 'resumed', member, { note });
  return changeMember(tx, member, { pausedAt: paused ? tx.now() : null });
}

export async function saveSettings(tx: Tx, member: Member, input: Input<'/user/settings'>) {
  const { language, photoVisibility, contactVisibility, digest, showViews, lookingFor, paused } =
    input;
  const change: MemberChange = {};
  if (language) change.language = language;
  if (photoVisibility) change.photoVisibility = photoVisibility;
  if (contactVisibility) change.contactVisibility = contactVisibility;
  if (digest) change.digest = digest;
  if (input.newsChannel) change.newsChannel = input.newsChannel;
  if (showViews !== undefined)
    change.viewsHiddenAt = showViews ? null : (member.viewsHiddenAt ?? tx.now());

  if (lookingFor) {
    const own = member.details.personalDetails?.gender;
    if (own !== 'other' && lookingFor.some((gender) => gender === own)) {
      throw invalidField('lookingFor', 'notAChoice');
    }
    const versions = { mine: [...new Set(lookingFor)], theirs: gendersSeenBy(member) };
    change.lookingFor = mergeOrRefuse({ ...versions, seen: input.seen?.lookingFor });
    if (change.lookingFor.length === 0) throw changedElsewhere(['lookingFor']);
  }

  const saved = await changeMember(tx, member, change);
  return paused === undefined ? saved : setPaused(tx, member, saved, paused);
}
