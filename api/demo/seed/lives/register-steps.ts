import { DAY, dayInIndia, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { DETAILS_GROUPS, FIELD, isField } from '#shared/profile/fields.ts';
import { carriedOver } from '#api/features/office/profiles/create.ts';
import { change, record, revise, wait, type Life } from './life.ts';
import { upload } from './member-steps.ts';
import { approve } from './office-steps.ts';

const aClerk = ({ office }: Life) => ({ byStaffId: office.support });

/** What a register's columns usually hold. */
// prettier-ignore
const USUAL = [
  'firstName', 'middleName', 'lastName', 'gender', 'dateOfBirth', 'marriageStatus', 'religion',
  'caste', 'education', 'occupation', 'height', 'city', 'district', 'state', 'country',
];

/** The usual answers, and some of the rest. Most families told the office no preferences. */
function withGaps({ chance, details }: Life): PartialDetails {
  const isKept = ([name, value]: [string, unknown]) =>
    value !== null &&
    isField(name) &&
    (USUAL.includes(name) || (!FIELD[name].horoscope && chance.odds(0.3)));
  const groups = DETAILS_GROUPS.filter(
    (group) => group !== 'partnerpreferences' || chance.odds(0.3),
  );
  return Object.fromEntries(
    groups.map((group) => [
      group,
      Object.fromEntries(Object.entries(details[group]).filter(isKept)),
    ]),
  );
}

/** Takes the place of signing up. */
export function registerAtOffice(life: Life): void {
  const { member, chance, who } = life;
  const landline = `02020${String(who.serial).padStart(6, '0')}`;
  const photos = chance.odds(0.7) ? [upload(life, 'photo0')] : [];
  record(life, aClerk(life), 'walkInRegistered');
  revise(life, {
    officeRunAt: life.at,
    withheldAt: life.at,
    phones: [member.mobileNumber ?? '', ...(chance.odds(0.3) ? [landline] : [])],
    contactEmail: chance.odds(0.25) ? member.email : null,
    oldNumber: `R-${1000 + who.serial}`,
    mobileNumber: null,
    email: null,
    passwordHash: null,
    joinedFrom: null,
    declaredAt: null,
    details: withGaps(life),
    photos,
  });
}

export function leaveSomethingOpen(life: Life): void {
  const { chance, member } = life;
  if (chance.odds(0.15)) change(life, { remark: 'लग्न ठरले' });
  if (chance.odds(0.2)) delete member.details.personalDetails?.dateOfBirth;
}

export function attestAndList(life: Life): void {
  const { member, chance, rows } = life;
  wait(life, 5 * MINUTE, HOUR);
  const officeConsent = chance.pick(['paper', 'paper', 'inPerson', 'phone'] as const);
  const verification = { document: 'aadhaar', certificate: null, seenAtOffice: true } as const;
  const source = { memberId: member.id, language: member.language, address: null, at: life.at };
  for (const purpose of ['profile', 'candidate'] as const) {
    const version = CONSENT_VERSIONS[purpose];
    rows.consents.push({ ...source, purpose, version, answer: 'given', channel: 'staff' });
  }
  record(life, aClerk(life), 'consentAttested', { reason: officeConsent });
  record(life, aClerk(life), 'documentSeen', { reason: verification.document });
  record(life, aClerk(life), 'submitted');
  change(life, { officeConsent, withheldAt: null, submittedAt: life.at });
  approve(life);
  change(life, { verification });
}

export function carryMembershipOver(life: Life): void {
  const lastDay = dayInIndia(life.now + life.chance.whole(3 * DAY, 200 * DAY));
  record(life, { byStaffId: life.office.owner }, 'membershipCarriedOver', { to: lastDay });
  change(life, carriedOver(lastDay));
}
