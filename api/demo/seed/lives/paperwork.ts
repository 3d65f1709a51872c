import { DAY } from '#shared/domain/calendar.ts';
import {
  CONSENT_VERSIONS,
  OWN_PURPOSES,
  type ConsentChannel,
  type Purpose,
} from '#shared/domain/consents.ts';
import { newToken } from '#api/platform/crypto/tokens.ts';
import { FIXED_MEMBERS } from '../fixed-members.ts';
import { change, type Life } from './life.ts';

const RENEWAL_NOTICE_DAYS = [0, 7, 30];

export function agree({ member, rows, story }: Life): void {
  const { id: memberId, language, joinedFrom: address, joinedAt, submittedAt } = member;
  const giver = { memberId, language, address };
  const give = (purpose: Purpose, channel: ConsentChannel, at: number) => {
    const version = CONSENT_VERSIONS[purpose];
    rows.consents.push({ ...giver, purpose, version, answer: 'given', channel, at });
  };

  for (const purpose of OWN_PURPOSES) {
    if (purpose !== 'identityCheck') give(purpose, 'signUp', joinedAt);
    else if (submittedAt !== null) give(purpose, 'account', submittedAt);
  }
  const managedBy = member.details.personalDetails?.managedBy ?? 'self';
  // Those who have only just applied have not had the time to ask the candidate.
  if (managedBy !== 'self' && submittedAt !== null && story !== 'justSubmitted') {
    give('candidate', 'link', submittedAt);
  }
}

/** As if every letter that is due had gone out, so that starting the demo mails no one. */
export function markLettersSent(life: Life): void {
  const { member, rows, now, who } = life;
  const { id: memberId, paidUntil } = member;
  const daysBefore = RENEWAL_NOTICE_DAYS.find((days) => (paidUntil ?? 0) <= now + days * DAY);
  if (paidUntil !== null && daysBefore !== undefined) {
    rows.renewal_notices.push({ memberId, paidUntil, daysBefore });
  }
  if (FIXED_MEMBERS[who.serial])
    rows.digests.push({ memberId, token: newToken(), coveredUntil: now });
  else change(life, { digest: 'off' });
}
